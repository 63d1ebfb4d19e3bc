import { readClaudeEvent } from "./claude.ts";
import { quietSettings } from "./gemini.ts";
import { headlessDriver } from "./headless.ts";
import { usualVariables } from "./usual-variables.ts";

const authTypes: Record<string, string> = { chat: "openai", responses: "openai-responses", messages: "anthropic" };

export const qwen = headlessDriver({
  command: "qwen",
  install: "npm install -g @qwen-code/qwen-code",
  routes: ["api-key", "openrouter", "responses", "messages", "chat"],
  launch: ({ access, resume }) => ({
    args: [
      // A command that redirects into a file counts as an edit.
      ...["-o", "stream-json", "--approval-mode", "auto-edit", "--allowed-tools=run_shell_command"],
      ...(resume ? ["--resume", resume] : []),
    ],
    env: { ...usualVariables(access), QWEN_CODE_DISABLE_PRECONNECT: "1" },
  }),
  files: (access) => ({
    ".qwen/settings.json": {
      ...quietSettings,
      security: { auth: { selectedType: authTypes[access.format] } },
      memory: { enableManagedAutoMemory: false },
    },
  }),
  read: readClaudeEvent,
});
