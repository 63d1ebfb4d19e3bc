import { headlessDriver } from "./headless.ts";

interface GeminiEvent {
  type: string;
  session_id?: string;
  status?: string;
  error?: { type?: string };
}

/** Qwen Code has the same switches. */
export const quietSettings = {
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false },
};

const shellOnlyPolicy = `[[rule]]
toolName = "run_shell_command"
decision = "allow"
allowRedirection = true
priority = 100
`;

export const gemini = headlessDriver<GeminiEvent>({
  command: "gemini",
  install: "npm install -g @google/gemini-cli",
  routes: ["api-key"],
  launch: ({ access, resume }) => ({
    args: ["-o", "stream-json", "-m", access.model, ...(resume ? ["--resume", resume] : [])],
    env: { GEMINI_API_KEY: access.apiKey, GOOGLE_GEMINI_BASE_URL: access.baseURL, GEMINI_CLI_TRUST_WORKSPACE: "true" },
  }),
  files: () => ({
    ".gemini/settings.json": { ...quietSettings, security: { auth: { selectedType: "gemini-api-key" } } },
    ".gemini/policies/seatrial.toml": shellOnlyPolicy,
  }),
  read({ type, session_id: conversationId, status, error }) {
    if (type === "result") return { ended: status === "success" };
    if (type !== "tool_result") return { conversationId };
    if (error?.type === "policy_violation") return { tools: ["denied"] };
    return { tools: [status === "success" ? "finished" : "failed"] };
  },
});
