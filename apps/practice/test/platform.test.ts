import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import path from "node:path";
import { fakeSecret, tempFolder } from "@seatrial/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { runShell } from "../src/agent/shell.ts";

const program = path.resolve(import.meta.dirname, "../dist/index.js");

async function start() {
  const [token, TMPDIR] = [fakeSecret(), tempFolder()];
  const child = spawn(process.execPath, [program], { env: { PRACTICE_TOKEN: token, TMPDIR } });
  onTestFinished(() => void child.kill());
  const welcome = String(await once(child.stdout, "data"));
  const url = /http:[/\d.:]+\d/.exec(welcome)?.[0];
  const send = (to: string, init?: RequestInit): Promise<Response> => fetch(url + to, { redirect: "manual", ...init });
  return { child, token, TMPDIR, welcome, send, headers: { authorization: `Bearer ${token}` } };
}

test("only the token gets in, and it is not printed when it was given", async () => {
  const { send, headers, token, welcome } = await start();
  const logIn = (password: string) => send("/login", { method: "POST", body: new URLSearchParams({ password }) });
  expect((await send("/api/companies")).status).toBe(401);
  expect((await send("/")).headers.get("location")).toBe("/login");
  expect((await logIn("wrong")).status).toBe(401);
  expect((await send("/api/companies", { headers })).status).toBe(200);

  const cookie = (await logIn(token)).headers.get("set-cookie")?.split(";")[0] ?? "";
  expect((await send("/", { headers: { cookie } })).status).toBe(200);
  expect((await send("/companies", { method: "POST", headers: { cookie, origin: "null" } })).status).toBe(403);
  expect(welcome).not.toContain(token);
});

test("a name stays text on a page, and a bad request is refused with its cause", async () => {
  const { send, headers } = await start();
  const post = (body: string) =>
    send("/api/companies", { method: "POST", headers: { ...headers, "content-type": "application/json" }, body });
  await post('{"name":"<script>x</script>"}');
  expect(await (await send("/", { headers })).text()).toContain("&#60;script&#62;x");
  expect(await (await post("{")).json()).toEqual({ error: "The body is not JSON." });
  expect(await (await post("{}")).json()).toEqual({ error: "The field name is missing." });
  expect((await post(" ".repeat(2 ** 20 + 1))).status).toBe(413);
});

test("it exits when told, and leaves no folder", async () => {
  const { child, TMPDIR } = await start();
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test.each([
  [["--fault", "typo"], {}, "wrong-bytes"],
  [["--port", "http"], {}, "--port must be a number"],
  [[], { PRACTICE_TOKEN: "short" }, "at least 16 characters"],
])("%o %o is refused", (args, env, message) => {
  const { status, stderr } = spawnSync(process.execPath, [program, ...args], { env, encoding: "utf8" });
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

test("a command runs in its workspace without the platform's environment, and leaves nothing in the background", async () => {
  vi.stubEnv("PRACTICE_TOKEN", "made-up-token");
  const workspace = tempFolder();
  const { exitCode, output } = await runShell("pwd; env; sleep 600 & exit 3", workspace, new AbortController().signal);
  expect(exitCode).toBe(3);
  expect(output.split("\n")[0]).toBe(workspace);
  expect(output).not.toContain("made-up-token");
});
