import { readdirSync } from "node:fs";
import { freePort, launch } from "@seatrial/process";
import { type Cli, fakeSecret, tempFolder } from "@seatrial/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fill } from "../src/mcp/options.ts";
import { doctorOn, doubleFile, gapsOf, killAndReap, project, runCell, runOf } from "./helpers.ts";

const files = {
  write: { name: "put", arguments: { file: "{path}", body: "{content}" } },
  read: { name: "get", result: "body" },
};
const server = { command: process.execPath, args: [doubleFile("file-server")], tools: { ...files, exec: "shell" } };
const overHttp = { transport: "http", env: { PORT: "{port}", TOKEN: "{token}" } };

const projectWith = (options: object): Cli => project({ suites: { mcp: { ...server, ...options } } });

test.each([
  ["stdio", {}],
  ["http", overHttp],
])("a server over %s passes with its own tool names", async (transport, options) => {
  const cli = projectWith(options);
  const result = await runCell(cli, "mcp");
  expect(result, result.output).toMatchObject({
    cellId: `mcp/${transport}`,
    outcome: "passed",
    cleanup: "passed",
    details: { witnessedCommands: 2, effectsReadFrom: "disk" },
  });
  expect(gapsOf(cli)).toEqual(["mcp/agent-restart"]);
  expect(cli.privateFolders()).toEqual([]);
});

test("a server beside the config gets its secret, which here makes it come back as another version", async () => {
  const cli = projectWith({ args: ["{config}/server.mjs"], secrets: ["DOUBLE_FAULT"] });
  cli.write("server.mjs", `import ${JSON.stringify(doubleFile("file-server"))};`);
  const result = await runCell(cli, "mcp", { DOUBLE_FAULT: "changes-identity" });
  expect(result, result.output).toMatchObject({ code: "identity_changed", subject: "version" });
});

test.each([
  ["mcp_connection_closed", { env: { DOUBLE_FAULT: "dies" } }],
  ["mcp_timeout", { env: { DOUBLE_FAULT: "hangs" }, timeoutSeconds: 3 }],
  ["http_too_large", { ...overHttp, env: { ...overHttp.env, DOUBLE_FAULT: "floods" } }],
  ["mcp_error", { env: { DOUBLE_FAULT: "loses-tool" } }],
  ["tool_result_missing", { tools: { ...files, read: { name: "get", result: "text" } } }],
  ["server_not_started", { command: "false" }],
  ["tool_not_offered", { tools: { ...files, exec: "bash" } }],
  ["target_mismatch", { serverName: "another" }],
])("a cell ends with %s", async (code, options) => {
  const result = await runCell(projectWith(options), "mcp");
  expect(result, result.output).toMatchObject({ code, cleanup: "passed" });
});

test.each([
  [{ transport: "http" }, "Put {port} in suites.mcp.args"],
  [{ tools: { write: { name: "put", arguments: { file: "{path}" } } } }, "must use {path} and {content}"],
])("the options %j are refused", async (options, message) => {
  expect(await projectWith(options).run(runOf("mcp"))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});

test("a placeholder inside a value stays text", () => {
  const values = { path: '/"{content}"/$&', content: "x" };
  expect(fill({ at: ["{path}", 1], other: "{constructor}" }, values)).toEqual({
    at: [values.path, 1],
    other: "{constructor}",
  });
});

describe("attached", () => {
  async function attachedWith(options: object, fault?: string) {
    const [port, token, folder] = [await freePort(), fakeSecret(), tempFolder()];
    const env = { PORT: String(port), TOKEN: token, HOME: tempFolder(), DOUBLE_FAULT: fault };
    const child = await launch({ command: server.command, args: server.args, env, stateDir: tempFolder() });
    onTestFinished(() => child.close());
    const sessions = async (): Promise<number> =>
      Number(await (await fetch(`http://127.0.0.1:${port}/sessions`)).text());
    await vi.waitFor(sessions, 60_000);
    const target = { mode: "attach", baseURL: `http://127.0.0.1:${port}/mcp`, tokenEnv: "MCP_TOKEN" };
    const cli = project({ secretFile: "qa.env", target, suites: { mcp: { folder, ...options } } });
    cli.write("qa.env", `MCP_TOKEN=${token}`);
    return { cli, folder, sessions, child };
  }

  const byTools = { tools: { ...files, makeFolder: "mkdir", removeFolder: "rmdir" } };

  test.each([
    ["the disk", { tools: files, folderIsLocal: true }],
    ["its shell", { tools: server.tools }],
    ["its folder tools", byTools],
  ])("it cleans up through %s", async (_how, options) => {
    const { cli, folder, sessions } = await attachedWith(options);
    const result = await runCell(cli, "mcp");
    expect(result, result.output).toMatchObject({ outcome: "passed", cleanup: "passed" });
    expect([readdirSync(folder), await sessions()]).toEqual([[], 0]);
  });

  test.each([
    ["the disk", { tools: files, folderIsLocal: true }],
    ["its shell", { tools: server.tools }],
  ])("a folder that cannot be made through %s fails the cell", async (_how, options) => {
    const { cli } = await attachedWith({ ...options, folder: `${tempFolder()}/absent` });
    const result = await runCell(cli, "mcp");
    expect(result, result.output).toMatchObject({ code: "folder_not_made", cleanup: "passed" });
  });

  test("doctor passes the server and leaves no session, and does not pass it once it is down", async () => {
    const { cli, sessions, child } = await attachedWith(byTools);
    expect(await doctorOn(cli, "mcp")).toMatch(/✓ Target of mcp +the expected one, .*1\.0\.0/);
    expect(await sessions()).toBe(0);
    await child.close();
    expect(await doctorOn(cli, "mcp")).toMatch(/✗ Target of mcp +target_unreachable/);
  });

  test("it does not start without a way to clean up", async () => {
    const { cli } = await attachedWith({ tools: files });
    expect(await cli.run(runOf("mcp"))).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("folderIsLocal"),
    });
  });

  test("reap removes the folder and the session of a killed run", async () => {
    const { cli, folder, sessions } = await attachedWith(byTools, "hangs");
    const output = await killAndReap(cli, "mcp", folder);
    expect([readdirSync(folder), await sessions()], output).toEqual([[], 0]);
  });
});
