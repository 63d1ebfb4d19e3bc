import { mkdirSync } from "node:fs";
import path from "node:path";
import { tempFolder } from "@seatrial/testing";
import { chromium } from "playwright";
import { beforeEach, expect, test, vi } from "vitest";
import { findChromium } from "../src/index.ts";
import { script, setEnv } from "./helpers.ts";

let [bin, install] = ["", ""];
const onPath = (name: string): string => script(name, "", bin);

function installed(folder: string, name: string): string {
  mkdirSync(path.join(install, folder), { recursive: true });
  return script(name, "", path.join(install, folder));
}

// Browsers at fixed places on this machine must not count.
vi.mock("@seatrial/process", async (original) => {
  const real = await original<typeof import("@seatrial/process")>();
  return {
    ...real,
    findCommand: (name: string) => (/^\/(opt|Applications)\//.test(name) ? undefined : real.findCommand(name)),
  };
});

beforeEach(() => {
  [bin, install] = [tempFolder(), tempFolder()];
  setEnv({ PATH: bin, SEATRIAL_BROWSER: undefined, DISPLAY: ":0" });
  vi.spyOn(chromium, "executablePath").mockReturnValue(path.join(install, "chromium-7/chrome-linux64/chrome"));
});

test("each source wins over the ones before it", async () => {
  const sources = [
    () => onPath("google-chrome"),
    () => installed("chromium-7/chrome-linux64", "chrome"),
    () => onPath("chromium"),
    () => installed("chromium_headless_shell-7/chrome-headless-shell-linux64", "chrome-headless-shell"),
    () => onPath("chromium-headless-shell"),
  ];
  for (const add of sources) {
    const added = add();
    expect(await findChromium()).toBe(added);
  }
  expect(await findChromium({ headed: true })).toBe(path.join(bin, "chromium"));
  expect(await findChromium({ channel: "chrome" })).toBe(path.join(bin, "google-chrome"));
  setEnv({ SEATRIAL_BROWSER: onPath("from-variable") });
  expect(await findChromium()).toBe(path.join(bin, "from-variable"));
  expect(await findChromium({ executablePath: onPath("from-setting") })).toBe(path.join(bin, "from-setting"));
});

test.each([
  [{}, "playwright install chromium"],
  [{ channel: "chrome" as const }, "Google Chrome was not found"],
  [{ executablePath: "/no/such/browser" }, "executablePath names"],
])("says how to get a browser for %j", async (choice, fix) => {
  const missing = { code: "browser_missing", message: expect.stringContaining(fix) };
  await expect(findChromium(choice)).rejects.toMatchObject(missing);
});

test("refuses a headless shell for a headed run", async () => {
  const executablePath = onPath("chromium-headless-shell");
  await expect(findChromium({ headed: true, executablePath })).rejects.toThrow("cannot show a window");
});

test.runIf(process.platform === "linux")("a headed run needs a display", async () => {
  setEnv({ DISPLAY: undefined, WAYLAND_DISPLAY: undefined });
  await expect(findChromium({ headed: true })).rejects.toMatchObject({ code: "display_missing" });
});
