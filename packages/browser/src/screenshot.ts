import type { Page } from "playwright";
import { BrowserError } from "./errors.ts";
import { readPageText } from "./page-text.ts";
import { untilAborted } from "./until-aborted.ts";

const DEFAULT_TIMEOUT_MS = 30_000;

export interface ScreenshotGuard {
  /** The origin that the page must have. A longer URL counts as its origin. */
  origin: string;
  /** The exact path that the page's URL must have, without query or fragment. */
  path: string;
  redactor: { scan(text: string): readonly unknown[] };
  fullPage?: boolean;
  timeoutMs?: number;
}

/**
 * A PNG of the page, if it is the expected one and shows no secret, both before and after the capture. Otherwise
 * throws a `BrowserError`: `wrong_page`, `secret_on_page` or `page_unreadable`. Writes no file.
 */
export async function guardedScreenshot(page: Page, guard: ScreenshotGuard): Promise<Buffer> {
  const expected = new URL(guard.path, guard.origin);
  const { fullPage, timeoutMs = DEFAULT_TIMEOUT_MS } = guard;
  const deadline = AbortSignal.timeout(timeoutMs);

  function checkAddress(): void {
    const { origin, pathname } = new URL(page.url());
    if (origin === expected.origin && pathname === expected.pathname) return;
    const part = origin === expected.origin ? "path" : "origin";
    throw new BrowserError("wrong_page", `No screenshot was kept: the page's ${part} is not the expected one.`);
  }

  async function check(): Promise<void> {
    checkAddress();
    const text = await orUnreadable(readPageText(page), deadline);
    checkAddress();
    if (guard.redactor.scan(text).length === 0) return;
    throw new BrowserError("secret_on_page", "No screenshot was kept: the page's text or fields hold a secret.");
  }

  await check();
  const png = await orUnreadable(page.screenshot({ type: "png", fullPage, timeout: timeoutMs }), deadline);
  await check();
  return png;
}

// Playwright's own errors can quote a URL.
function orUnreadable<Result>(work: Promise<Result>, deadline: AbortSignal): Promise<Result> {
  return untilAborted(work, deadline).catch(() => {
    throw new BrowserError("page_unreadable", "No screenshot was kept: the page closed, crashed or did not answer.");
  });
}
