import { chmodSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { closeAll, sendSignal } from "@seatrial/process";
import { fakeSecret, runReadmeExamples, tempFolder } from "@seatrial/testing";
import { expect, test, vi } from "vitest";
import { findChromium, openBrowser } from "../src/index.ts";
import {
  canShowWindows,
  open,
  otherProcess,
  processesNaming,
  script,
  serve,
  setEnv,
  useDisplay,
  whoami,
} from "./helpers.ts";

test("one browser serves many sessions at once, each with its own cookies, and leaves nothing", async () => {
  const [origin, scratchDir, stateDir] = [await serve(), tempFolder(), tempFolder()];
  const browser = await open({ scratchDir, stateDir });
  const [first, second] = await Promise.all([browser.newSession(), browser.newSession()]);
  await first.page.goto(`${origin}/login`);
  expect([await whoami(first, origin), await whoami(second, origin)]).toEqual(["user=ada", "nobody"]);
  await first.close();
  expect(await whoami(second, origin)).toBe("nobody");
  expect(processesNaming(scratchDir)).not.toEqual([]);

  await Promise.all([browser.close(), browser.close()]);
  expect([processesNaming(scratchDir), readdirSync(scratchDir), readdirSync(stateDir)]).toEqual([[], [], []]);
  await second.close();
  await expect(browser.newSession()).rejects.toMatchObject({ code: "browser_closed" });
});

test("Chromium gets an allowlisted environment and a scratch home", async () => {
  const [scratchDir, seen, secret] = [tempFolder(), path.join(tempFolder(), "env"), fakeSecret()];
  setEnv({ PROVIDER_KEY: secret });
  await open({ scratchDir, executablePath: script("wrapper", `env > ${seen}; exec "${await findChromium()}" "$@"`) });
  expect(readFileSync(seen, "utf8")).not.toContain(secret);
  expect(readFileSync(seen, "utf8")).toContain(`HOME=${scratchDir}/`);
});

test("the API client outlives signals to its owner's process group, and the abort of its opening", async () => {
  const origin = await serve();
  const owner = await otherProcess(`
    const opening = new AbortController();
    const browser = await openBrowser({ signal: opening.signal });
    const { context, page } = await browser.newSession();
    await page.goto("${origin}/login");
    const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
    console.log(signals.map((name) => process.listenerCount(name)).join());
    opening.abort();
    for (const name of signals) await new Promise((resolve) => process.once(name, resolve).kill(-process.pid, name));
    console.log(await (await context.request.get("${origin}/whoami")).text());
    await browser.close();`);
  expect([await owner.nextLine(), await owner.nextLine()]).toEqual(["0,0,0", "user=ada"]);
  expect((await owner.exited).exitCode).toBe(0);
});

test("after kill -9, closeAll ends even a frozen Chromium, and all its files are in the scratch folder", async () => {
  const [scratchDir, stateDir, elsewhere] = [tempFolder(), tempFolder(), tempFolder()];
  const executablePath = await findChromium();
  const owner = await otherProcess(
    `await (await openBrowser(${JSON.stringify({ scratchDir, stateDir, executablePath })})).newSession(); console.log("open");`,
    { env: { TMPDIR: elsewhere, HOME: elsewhere } },
  );
  expect(await owner.nextLine()).toBe("open");
  for (const { pid } of processesNaming(`--user-data-dir=${scratchDir}`)) process.kill(pid, "SIGSTOP");
  sendSignal(owner.proof, "SIGKILL");
  await owner.exited;
  expect(processesNaming(scratchDir)).not.toEqual([]);
  expect((await closeAll(stateDir)).survivors).toEqual([]);
  expect([processesNaming(scratchDir), readdirSync(elsewhere)]).toEqual([[], []]);
});

test("an abort ends a start that hangs", async () => {
  const [scratchDir, controller] = [tempFolder(), new AbortController()];
  const opening = openBrowser({ scratchDir, executablePath: script("hangs", "sleep 600"), signal: controller.signal });
  await vi.waitFor(() => expect(processesNaming(scratchDir)).not.toEqual([]), 60_000);
  controller.abort(new Error("stopped"));
  await expect(opening).rejects.toThrow("stopped");
  expect([processesNaming(scratchDir), readdirSync(scratchDir)]).toEqual([[], []]);
});

test("a browser that cannot start is explained, and leaves nothing", async () => {
  const scratchDir = tempFolder();
  const executablePath = script("broken", "echo 'error while loading shared libraries: libnss3.so: no' >&2; exit 127");
  const failure = { code: "browser_launch_failed", message: expect.stringContaining("needs libnss3.so") };
  await expect(openBrowser({ scratchDir, executablePath })).rejects.toMatchObject(failure);
  expect(readdirSync(scratchDir)).toEqual([]);
});

test.runIf(canShowWindows)("headed, it starts however long the scratch folder's path is", async () => {
  await useDisplay();
  const [origin, scratchDir] = [await serve(), path.join(tempFolder(), "long".repeat(40))];
  const browser = await open({ headed: true, scratchDir });
  for (let round = 0; round < 2; round++) {
    await using session = await browser.newSession();
    await session.page.goto(origin);
    expect(await session.page.textContent("p")).toBe("Hello");
  }
});

test.runIf(canShowWindows)("a sign-in form makes Chromium call no service of its own", async () => {
  await useDisplay();
  const form = '<form action="/login"><input name="email"><input type="password"><button>Go</button></form>';
  const [origin, log] = [await serve({ "/": form }), path.join(tempFolder(), "net.json")];
  const offline = '--host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1" --no-proxy-server';
  const executablePath = script("logged", `exec chromium --log-net-log=${log} ${offline} "$@"`);
  const browser = await open({ headed: true, executablePath, profileDir: tempFolder() });
  const { page } = await browser.newSession();
  await page.goto(origin);
  await page.fill("[name=email]", "qa@example.test");
  await page.fill("[type=password]", fakeSecret());
  await page.click("button");
  await page.waitForLoadState("networkidle");
  await browser.close();
  const origins = readFileSync(log, "utf8").match(/(?<="url":")https?:\/\/[^/"]+/g);
  const refusedPort = "http://127.0.0.1:1";
  expect(new Set(origins).difference(new Set([refusedPort]))).toEqual(new Set([origin]));
});

test.runIf(canShowWindows)("a display that does not answer is named as the cause", async () => {
  setEnv({ DISPLAY: "no-such-display", WAYLAND_DISPLAY: undefined });
  await expect(openBrowser({ headed: true })).rejects.toMatchObject({ code: "display_missing" });
});

test.runIf(process.getuid?.() === 0 && canShowWindows)("another user gets the sandbox, unless it fails", async () => {
  const folder = tempFolder();
  chmodSync(folder, 0o777);
  const refuser = `case "$*" in *--no-sandbox*) exec chromium "$@";; esac; echo "No usable sandbox!" >&2; exit 1`;
  const wrappers = [
    script("plain", `echo "$*" > ${folder}/args; exec chromium "$@"`, folder),
    script("refuses", refuser, folder),
  ];
  // Root loads the libraries first, as the checkout may be closed to others.
  const user = await otherProcess(
    `await (await openBrowser()).close();
     process.setgid(65534); process.setuid(65534);
     for (const executablePath of ${JSON.stringify(wrappers)}) {
       const browser = await openBrowser({ executablePath, profileDir: "${folder}/profile" });
       console.log(browser.isSandboxed, await (await browser.newSession()).page.evaluate("1 + 1"));
       await browser.close();
     }`,
    { cwd: folder },
  );
  const plain = await user.nextLine();
  expect(plain).toBe(`${!readFileSync(path.join(folder, "args"), "utf8").includes("--no-sandbox")} 2`);
  expect(await user.nextLine()).toBe("false 2");
});

test("the README's examples run", async () => {
  const printed = await runReadmeExamples(path.resolve(import.meta.dirname, ".."));
  expect(printed).toEqual(["PNG\nsecret_on_page\n", "signed in\n"]);
});
