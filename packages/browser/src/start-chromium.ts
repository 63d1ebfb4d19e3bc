import { homedir } from "node:os";
import path from "node:path";
import { allowedEnv } from "@seatrial/process";
import type { BrowserContext } from "playwright";
import { BrowserError } from "./errors.ts";
import { displayMissing } from "./find-chromium.ts";
import { QUIET_SWITCHES, seedPreferences } from "./quiet.ts";
import type { Scratch } from "./scratch.ts";

const START_TIMEOUT_MS = 60_000;
const PROXY_VARIABLES = ["http_proxy", "https_proxy", "all_proxy", "no_proxy"];
const INHERITED = [
  ...["DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_SESSION_TYPE"],
  ...["LD_LIBRARY_PATH", "FONTCONFIG_FILE", "FONTCONFIG_PATH"],
  ...PROXY_VARIABLES.flatMap((name) => [name, name.toUpperCase()]),
];

export interface ChromiumStart {
  executablePath: string;
  headed: boolean;
  userDataDir: string;
  scratch: Scratch;
  markers: Record<string, string>;
  signal: AbortSignal | undefined;
}

export interface StartedChromium {
  context: BrowserContext;
  isSandboxed: boolean;
}

export async function startChromium(start: ChromiumStart): Promise<StartedChromium> {
  seedPreferences(start.userDataDir);
  // Chromium's sandbox refuses root, and needs user namespaces or a helper that many containers lack.
  const sandboxChoices = process.getuid?.() === 0 ? [false] : [true, false];
  let log = "";
  for (const isSandboxed of sandboxChoices) {
    try {
      return { context: await startOnce(start, isSandboxed), isSandboxed };
    } catch (error) {
      log = String(error);
      if (!/sandboxing failed|No usable sandbox|SUID sandbox|new namespace/i.test(log)) break;
    }
  }
  throw explain(log, start);
}

// Always a persistent context: Playwright's plain launch would put its profile in the system's temp folder.
async function startOnce(start: ChromiumStart, chromiumSandbox: boolean): Promise<BrowserContext> {
  const { executablePath, headed, userDataDir, scratch, markers, signal } = start;
  const { chromium } = await import("playwright");
  signal?.throwIfAborted();
  const XAUTHORITY = process.env.XAUTHORITY ?? path.join(homedir(), ".Xauthority");
  const given = { ...markers, HOME: scratch.home, TMPDIR: scratch.tmp, XAUTHORITY };
  return chromium.launchPersistentContext(userDataDir, {
    executablePath,
    headless: !headed,
    chromiumSandbox,
    env: allowedEnv({ env: given, inheritEnv: INHERITED }).env,
    // Chromium overwrites its environment with its title, so the markers go on its command line too.
    args: [
      ...QUIET_SWITCHES,
      "--hide-crash-restore-bubble",
      ...Object.entries(markers).map(([name, value]) => `--${name}=${value}`),
    ],
    artifactsDir: scratch.artifacts,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
    timeout: START_TIMEOUT_MS,
  });
}

function explain(log: string, { executablePath }: ChromiumStart): BrowserError {
  if (/XServer|Missing X server|platform failed to initialize/i.test(log)) return displayMissing();
  const library = /loading shared libraries: ([\w.+-]+)/.exec(log)?.[1];
  const next = library
    ? `It needs ${library}: run \`npx playwright install-deps chromium\`.`
    : "Run it by hand to see why, or set SEATRIAL_BROWSER to another Chromium.";
  return new BrowserError("browser_launch_failed", `${executablePath} did not start. ${next}`);
}
