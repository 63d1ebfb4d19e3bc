import { readdirSync } from "node:fs";
import type { AttemptResult } from "@seatrial/core";
import { freePort, launch } from "@seatrial/process";
import { type Cli, createCli, fakeSecret, runVariants, tempFolder, type Variant } from "@seatrial/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../src/client/connection.ts";
import { fill } from "../src/mcp/options.ts";
import { doctorOn, doubleFile, gapsOf, killAndReap, project, runCell, runOf } from "./helpers.ts";

const files = {
  write: { name: "put", arguments: { file: "{path}", body: "{content}" } },
  read: { name: "get", result: "body" },
};
const server = { command: process.execPath, args: [doubleFile("file-server")], tools: { ...files, exec: "shell" } };
const overHttp = { transport: "http", env: { PORT: "{port}", TOKEN: "{token}" } };

const built = new URL("../dist/mcp.js", import.meta.url);

function variantsOf(optionsByName: Record<string, object>): Record<string, Variant> {
  return Object.fromEntries(Object.entries(optionsByName).map(([name, options]) => [name, { axes: {}, options }]));
}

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

test("each way in which a server can go wrong has its own code", async () => {
  const cli = createCli();
  cli.write("server.mjs", `import ${JSON.stringify(doubleFile("file-server"))};`);
  const byCode = {
    // A server beside the config gets its secret, which here makes it come back as another version.
    identity_changed: { ...server, args: ["{config}/server.mjs"], secrets: ["DOUBLE_FAULT"] },
    mcp_connection_closed: { ...server, env: { DOUBLE_FAULT: "dies" } },
    http_too_large: { ...server, ...overHttp, env: { ...overHttp.env, DOUBLE_FAULT: "floods" } },
    mcp_error: { ...server, env: { DOUBLE_FAULT: "loses-tool" } },
    tool_result_missing: { ...server, tools: { ...files, read: { name: "get", result: "text" } } },
    server_not_started: { ...server, command: "false" },
    tool_not_offered: { ...server, tools: { ...files, exec: "bash" } },
    target_mismatch: { ...server, serverName: "another" },
  };
  const env = { DOUBLE_FAULT: "changes-identity" };
  const { results } = await runVariants<AttemptResult>(cli, { suite: built, variants: variantsOf(byCode), env });
  for (const code of Object.keys(byCode)) expect.soft(results[code]).toMatchObject({ code, cleanup: "passed" });
  expect(results.identity_changed?.subject).toBe("version");
});

test("a request that is never answered ends with mcp_timeout", async () => {
  const nothing = async (): Promise<void> => {};
  const silent = { start: nothing, send: nothing, close: nothing };
  const bounds = { timeoutMs: 10, signal: new AbortController().signal };
  await expect(connect(silent, bounds)).rejects.toMatchObject({ code: "mcp_timeout" });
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
    return { cli, folder, target, sessions, child };
  }

  const byTools = { tools: { ...files, makeFolder: "mkdir", removeFolder: "rmdir" } };

  test("it cleans up through the disk, a shell or folder tools, and fails where no folder can be made", async () => {
    const { cli, folder, target, sessions } = await attachedWith({});
    const [disk, shell] = [{ tools: files, folderIsLocal: true }, { tools: server.tools }];
    const { results, output } = await runVariants<AttemptResult>(cli, {
      suite: built,
      variants: variantsOf({
        disk: { ...disk, folder },
        shell: { ...shell, folder },
        tools: { ...byTools, folder },
        "absent-on-disk": { ...disk, folder: `${folder}/absent` },
        "absent-in-shell": { ...shell, folder: `${folder}/absent` },
      }),
      config: { secretFile: "qa.env", target },
    });
    const [passed, notMade] = [{ outcome: "passed" }, { code: "folder_not_made" }].map((ending) => ({
      ...ending,
      cleanup: "passed",
    }));
    expect(results, output).toMatchObject({
      disk: passed,
      shell: passed,
      tools: passed,
      "absent-on-disk": notMade,
      "absent-in-shell": notMade,
    });
    expect([readdirSync(folder), await sessions()]).toEqual([[], 0]);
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
