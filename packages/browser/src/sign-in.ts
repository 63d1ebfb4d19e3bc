import { setTimeout as delay } from "node:timers/promises";
import type { Page } from "playwright";
import { BrowserError } from "./errors.ts";
import { untilAborted } from "./until-aborted.ts";

export interface SignInWait {
  /** Asks the platform. An error counts as "not yet", since pages come and go during a sign-in, and is never shown. */
  isSignedIn(): boolean | Promise<boolean>;
  /** Carries the deadline too. */
  signal: AbortSignal;
  intervalMs?: number;
}

/**
 * Brings the page forward and waits for a person to sign in. Throws a `BrowserError`: `sign_in_aborted` or
 * `sign_in_window_closed`. It never reads the page, so it learns no URL, code or cookie.
 */
export async function waitForSignIn(page: Page, { isSignedIn, signal, intervalMs = 500 }: SignInWait): Promise<void> {
  const ask = async (): Promise<boolean> => isSignedIn();
  // A window manager may refuse, and the person can still find the window.
  page.bringToFront().catch(() => {});
  try {
    for (;;) {
      signal.throwIfAborted();
      // Noted before asking: some sign-ins close their own window as they succeed.
      const wasClosed = page.isClosed();
      if (
        await untilAborted(
          ask().catch(() => false),
          signal,
        )
      )
        return;
      if (wasClosed) break;
      await delay(intervalMs, undefined, { signal });
    }
  } catch {
    throw new BrowserError("sign_in_aborted", "The wait ended before the sign-in was complete. Run again and sign in.");
  }
  throw new BrowserError(
    "sign_in_window_closed",
    "The window was closed before the sign-in was complete. Run again and leave it open.",
  );
}
