import { readdirSync } from "node:fs";
import { freePort, launch } from "@seatrial/process";
import { fakeSecret, isSample, realProgram, tempFolder } from "@seatrial/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { project, runCell } from "./helpers.ts";

const [filesystem = "", proxy = "", shell = ""] = ["mcp-server-filesystem", "mcp-proxy", "mcp-server-commands"].map(
  (name) => realProgram("reconnect", name),
);

const proxyArgs = (port: string, root: string): string[] => [
  ...["--host", "127.0.0.1", "--port", port, "--server", "stream"],
  ...["--", filesystem, root],
];
const behindProxy = {
  transport: "http",
  command: proxy,
  args: proxyArgs("{port}", "{root}"),
  env: { MCP_PROXY_API_KEY: "{token}" },
  tokenHeader: "X-API-Key",
};
const passed = { outcome: "passed", cleanup: "passed" };

test.each([
  ["direct", {}],
  ["behind mcp-proxy", behindProxy],
])("the filesystem server, %s", async (_how, mcp) => {
  const cli = project({ commands: { "mcp-server-filesystem": filesystem }, suites: { mcp } });
  const result = await runCell(cli, "mcp");
  expect(result, result.output).toMatchObject({ ...passed, target: { name: "secure-filesystem-server" } });
  expect(cli.privateFolders()).toEqual([]);
});

test.skipIf(isSample)("a server that only runs commands", async () => {
  const tools = {
    exec: "run_command",
    write: { name: "run_command", arguments: { command: "printf %s '{content}' > '{path}'" } },
    read: { name: "run_command", arguments: { command: "cat '{path}'" } },
  };
  const result = await runCell(project({ suites: { mcp: { command: shell, args: [], tools } } }), "mcp");
  expect(result, result.output).toMatchObject({ ...passed, details: { witnessedCommands: 2 } });
});

test.skipIf(isSample)("attached to mcp-proxy", async () => {
  const [port, key, folder] = [String(await freePort()), fakeSecret(), tempFolder()];
  const env = { MCP_PROXY_API_KEY: key, HOME: tempFolder() };
  const child = await launch({ command: proxy, args: proxyArgs(port, folder), env, stateDir: tempFolder() });
  onTestFinished(() => child.close());
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/ping`), 60_000);
  const cli = project({
    target: { mode: "attach", baseURL: `http://127.0.0.1:${port}/mcp`, tokenEnv: "PROXY_KEY" },
    suites: { mcp: { folder, folderIsLocal: true, tokenHeader: "X-API-Key" } },
  });
  const result = await runCell(cli, "mcp", { PROXY_KEY: key });
  expect(result, result.output).toMatchObject(passed);
  expect(readdirSync(folder)).toEqual([]);
  expect(await runCell(cli, "mcp", { PROXY_KEY: fakeSecret() })).toMatchObject({ code: "target_credential_rejected" });
});
