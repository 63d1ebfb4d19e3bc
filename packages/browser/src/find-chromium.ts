import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { findCommand } from "@seatrial/process";
import { BrowserError } from "./errors.ts";

export interface ChromiumChoice {
  headed?: boolean;
  /** `chrome` is Google Chrome. */
  channel?: "chromium" | "chrome";
  /** Wins over the `SEATRIAL_BROWSER` variable, PATH and Playwright's install. */
  executablePath?: string;
}

const HEADLESS_SHELLS = ["chromium-headless-shell", "chrome-headless-shell", "headless_shell"];
const CHROMIUMS = ["chromium", "chromium-browser", "/Applications/Chromium.app/Contents/MacOS/Chromium"];
const CHROMES = [
  "google-chrome-stable",
  "google-chrome",
  "/opt/google/chrome/chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The path of the browser to run. Throws `browser_missing`, or `display_missing` when headed without a display. */
export async function findChromium(choice: ChromiumChoice = {}): Promise<string> {
  const { DISPLAY, WAYLAND_DISPLAY, SEATRIAL_BROWSER } = process.env;
  if (choice.headed && process.platform === "linux" && !DISPLAY && !WAYLAND_DISPLAY) throw displayMissing();
  if (choice.executablePath) return named(choice.executablePath, "executablePath", choice);
  if (SEATRIAL_BROWSER) return named(SEATRIAL_BROWSER, "SEATRIAL_BROWSER", choice);

  const isChrome = choice.channel === "chrome";
  const found = isChrome ? firstFound(CHROMES) : await installedChromium(choice);
  if (found) return found;
  const fix = isChrome
    ? 'Google Chrome was not found. Install it, use the channel "chromium"'
    : "Chromium was not found. Install your system's chromium package, run `npx playwright install chromium`";
  throw new BrowserError("browser_missing", `${fix}, or set SEATRIAL_BROWSER to its path.`);
}

export function displayMissing(): BrowserError {
  return new BrowserError(
    "display_missing",
    "A headed browser needs a display, and none answers. Run on a desktop, with `ssh -X` or under `xvfb-run`, or run headless.",
  );
}

function named(nameOrPath: string, setting: string, { headed }: ChromiumChoice): string {
  const file = findCommand(nameOrPath);
  if (file && !(headed && HEADLESS_SHELLS.includes(path.basename(file)))) return file;
  const problem = file ? "a headless shell, which cannot show a window" : "not an executable file";
  const message = `${setting} names ${JSON.stringify(nameOrPath)}: ${problem}. Set it to Chromium's path, or remove it.`;
  throw new BrowserError("browser_missing", message);
}

async function installedChromium({ headed }: ChromiumChoice): Promise<string | undefined> {
  const shell = headed ? undefined : (firstFound(HEADLESS_SHELLS) ?? firstFound(await playwrightShells()));
  return shell ?? firstFound(CHROMIUMS) ?? firstFound([await playwrightChromium(), ...CHROMES]);
}

async function playwrightChromium(): Promise<string> {
  return (await import("playwright")).chromium.executablePath();
}

// Playwright tells only where its full Chromium goes. The shell of the same revision is installed beside it.
async function playwrightShells(): Promise<string[]> {
  const folder = (await playwrightChromium()).replace(/^(.*)\/chromium-(\d+)\/.*$/, "$1/chromium_headless_shell-$2/");
  const builds = folder.endsWith("/") && existsSync(folder) ? readdirSync(folder) : [];
  return builds.flatMap((build) => HEADLESS_SHELLS.map((name) => path.join(folder, build, name)));
}

function firstFound(candidates: string[]): string | undefined {
  return candidates.map((candidate) => findCommand(candidate)).find(Boolean);
}
