import type { Access } from "./driver.ts";
import { headlessDriver } from "./headless.ts";

interface CodexEvent {
  type: string;
  thread_id?: string;
  item?: { type: string; status?: string };
}

export const codex = headlessDriver<CodexEvent>({
  command: "codex",
  install: "npm install -g @openai/codex",
  routes: ["api-key", "openrouter", "bedrock", "responses"],
  launch: ({ access, resume }) => ({
    args: ["exec", ...(resume ? ["resume", resume] : []), "--json", "--skip-git-repo-check", "-"],
    env: { SEATRIAL_RELAY_KEY: access.apiKey },
  }),
  // `exec resume` has no flags for most of these.
  files: (access) => ({ ".codex/config.toml": settings(access) }),
  read({ type, thread_id: conversationId, item }) {
    if (type === "turn.completed" || type === "turn.failed") return { ended: type === "turn.completed" };
    if (type !== "item.completed" || !["command_execution", "file_change"].includes(item?.type ?? ""))
      return { conversationId };
    if (item?.status === "declined") return { tools: ["denied"] };
    return { tools: [item?.status === "completed" ? "finished" : "failed"] };
  },
});

function settings({ model, baseURL, confined }: Access): string {
  // Codex's own sandbox cannot start inside bubblewrap, which sets the same limit on writes.
  return `model = ${JSON.stringify(model)}
model_provider = "seatrial"
approval_policy = "never"
sandbox_mode = "${confined ? "danger-full-access" : "workspace-write"}"
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, apps = false, shell_snapshot = false }

[model_providers.seatrial]
name = "Seatrial"
base_url = ${JSON.stringify(baseURL)}
env_key = "SEATRIAL_RELAY_KEY"
wire_api = "responses"
`;
}
