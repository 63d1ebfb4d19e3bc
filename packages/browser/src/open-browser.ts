import { setTimeout as delay } from "node:timers/promises";
import { type Claim, claim, type Lock } from "@seatrial/process";
import { anchorWindow } from "./anchor-window.ts";
import { BrowserError } from "./errors.ts";
import { type ChromiumChoice, findChromium } from "./find-chromium.ts";
import { prepareProfile } from "./profile.ts";
import { lockProfile, profileStateDir } from "./profile-lock.ts";
import { createScratch } from "./scratch.ts";
import { type BrowserSession, closeBriefly, isolatedSession, profileSession } from "./session.ts";
import { type StartedChromium, startChromium } from "./start-chromium.ts";
import { untilAborted } from "./until-aborted.ts";

export interface BrowserOptions extends ChromiumChoice {
  /** A dedicated folder that keeps sign-ins between runs. Without it, the profile is temporary. */
  profileDir?: string;
  /** `signed-out` starts empty, keeps nothing and leaves `profileDir` untouched. The default is `signed-in`. */
  freshness?: "signed-in" | "signed-out";
  /** Where Chromium is recorded, for `closeAll` of `@seatrial/process`. */
  stateDir?: string;
  /** Where all temporary files go. The system's temp folder by default. */
  scratchDir?: string;
  /** Stops the opening only. An open browser stays usable until `close`, as teardown needs it. */
  signal?: AbortSignal;
}

export interface OwnedBrowser extends AsyncDisposable {
  /** Whether sessions share a persistent profile. Otherwise each has an empty context of its own. */
  isPersistent: boolean;
  /** False for root, and where the system does not allow Chromium's sandbox. */
  isSandboxed: boolean;
  newSession(): Promise<BrowserSession>;
  /** Resolves once Chromium is proven gone, its temporary files are deleted and the profile is unlocked. */
  close(): Promise<void>;
}

export async function openBrowser(options: BrowserOptions = {}): Promise<OwnedBrowser> {
  const { headed = false, signal } = options;
  signal?.throwIfAborted();
  const profileDir = options.freshness === "signed-out" ? undefined : options.profileDir;
  const executablePath = await findChromium(options);
  const profile = profileDir && prepareProfile(profileDir);
  const scratch = createScratch(options.scratchDir);
  const claims: Claim[] = [];
  let lock: Lock | undefined;
  let starting: Promise<StartedChromium> | undefined;

  async function endProcesses(): Promise<void> {
    for (const owner of claims) await owner.close({ graceMs: 0 });
  }

  // In this order: a profile stays locked while a browser may still be writing to it.
  async function release(): Promise<void> {
    await endProcesses();
    lock?.release();
    await scratch.remove();
  }

  try {
    if (profile) lock = await lockProfile(profile);
    for (const stateDir of [options.stateDir ?? scratch.state, ...(profile ? [profileStateDir(profile)] : [])]) {
      claims.push(await claim({ stateDir, name: "Chromium" }));
    }
    const markers = Object.assign({}, ...claims.map((owner) => owner.env));
    starting = startChromium({
      executablePath,
      headed,
      userDataDir: profile || scratch.profile,
      scratch,
      markers,
      signal,
    });
    const started = await untilAborted(starting, signal);
    if (headed) await untilAborted(anchorWindow(started.context), signal);
    return ownedBrowser(started, Boolean(profile), release);
  } catch (error) {
    // Playwright cannot be interrupted, and may not have spawned Chromium yet. Its start fails once that is ended.
    while (starting && !(await settlesSoon(starting))) await endProcesses();
    await release();
    throw signal?.aborted ? signal.reason : error;
  }
}

function ownedBrowser(started: StartedChromium, isPersistent: boolean, release: () => Promise<void>): OwnedBrowser {
  const { context, isSandboxed } = started;
  let closing: Promise<void> | undefined;

  async function newSession(): Promise<BrowserSession> {
    try {
      return await (isPersistent ? profileSession(context) : isolatedSession(context));
    } catch {
      throw new BrowserError("browser_closed", "The browser was closed or has crashed. Open a new one.");
    }
  }

  async function end(): Promise<void> {
    // Only an orderly exit writes the latest cookies to the profile. A temporary one has nothing to save.
    if (isPersistent) await closeBriefly(context.close());
    await release();
  }

  const close = (): Promise<void> => {
    closing ??= end();
    return closing;
  };
  return { isPersistent, isSandboxed, newSession, close, [Symbol.asyncDispose]: close };
}

function settlesSoon(work: Promise<unknown>): Promise<boolean> {
  return Promise.race([Promise.allSettled([work]).then(() => true), delay(20, false)]);
}
