// An agent for the dashboard's double. It really runs commands and writes files. DOUBLE_FAULT switches a fault on.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { runShell } from "./mcp.ts";

const RETRY_MS = 200;
const fault = process.env.DOUBLE_FAULT;
const config = JSON.parse(readFileSync(process.argv[3] ?? "", "utf8"));
if (!config.disable_auto_update || !config.disable_force_update) process.exit(1);

interface Input {
  args: [string, string];
  path: string;
  content: string;
}

const tasks: Record<string, (input: Input) => Promise<object> | object> = {
  async exec({ args: [, command] }) {
    if (fault === "runs-twice") await runShell(command);
    const result = await runShell(fault === "loses-operation" ? command.replace(/^echo .* && /, "") : command);
    return fault === "noisy-command" ? { ...result, stderr: "warning" } : result;
  },
  write({ path: file, content }) {
    if (fault !== "loses-write") writeFileSync(file, content, fault === "wrong-encoding" ? "latin1" : "utf8");
    if (fault === "touches-sentinel") appendFileSync(path.join(file, "../../sentinel.txt"), "!");
    return { size: fault === "wrong-size" ? content.length : Buffer.byteLength(content) };
  },
  read({ path: file }) {
    const bytes = readFileSync(file).subarray(0, fault === "cuts-read" ? 100 : undefined);
    return { content: bytes.toString(), size: bytes.length };
  },
};

function connect(): void {
  const headers = {
    connection: "upgrade",
    upgrade: "tasks",
    "client-secret": config.client_secret,
    "client-uuid": config.uuid,
  };
  const retry = (): unknown => setTimeout(connect, RETRY_MS);
  const upgrade = request(`http://${config.server}`, { headers }).on("error", retry).end();
  upgrade.on("response", () => process.exit(1));
  upgrade.on("upgrade", (_response, socket, head) => {
    socket.on("close", retry).unshift(head);
    const lines = createInterface({ input: socket }).on("error", () => {});
    lines.on("line", async (line) => {
      const { id, type, input } = JSON.parse(line);
      const outcome = await (async () => ({ result: await tasks[type]?.(input) }))().catch((error) => ({
        error: String(error),
      }));
      socket.write(`${JSON.stringify({ id, ...outcome })}\n`);
    });
  });
}

connect();
