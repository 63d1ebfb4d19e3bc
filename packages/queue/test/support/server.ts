import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { freePort } from "@seatrial/process";
import { realProgram, tempFolder } from "@seatrial/testing";
import { onTestFinished, vi } from "vitest";

export interface Server {
  url: string;
  port: number;
  /** Holds its append-only file, and so every command that it was sent. */
  folder: string;
  /** Runs a command, on a server without TLS. */
  call(...words: string[]): string;
  start(): Promise<void>;
  kill(): Promise<void>;
}

export const DURABLE: string[] = ["--appendonly", "yes", "--appendfsync", "always"];

/** A Valkey server on loopback that ends with the test. */
export async function startServer(
  settings: (port: number) => string[] = () => DURABLE,
  password?: string,
): Promise<Server> {
  const folder = tempFolder();
  const port = await freePort();
  const env = { HOME: folder, ...(password && { REDISCLI_AUTH: password }) };
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", ...settings(port)];
  if (password) args.push("--requirepass", password);
  let child: ChildProcess | undefined;
  const server: Server = {
    url: `redis://127.0.0.1:${port}`,
    port,
    folder,
    call: (...words) =>
      execFileSync(realProgram("queue", "valkey-cli", "conda"), ["-p", String(port), ...words], {
        env,
        encoding: "utf8",
      }).trim(),
    async start() {
      let output = "";
      child = spawn(realProgram("queue", "valkey-server", "conda"), args, { cwd: folder, env });
      child.stdout?.on("data", (text) => (output += text));
      await vi.waitUntil(() => output.includes("Ready to accept connections"), { timeout: 60_000 });
    },
    async kill() {
      if (child?.kill("SIGKILL")) await once(child, "exit");
    },
  };
  onTestFinished(server.kill);
  await server.start();
  return server;
}
