import type { BrowserContext, Page } from "playwright";
import { untilAborted } from "./until-aborted.ts";

const CLOSE_TIMEOUT_MS = 5000;

export interface BrowserSession extends AsyncDisposable {
  /** `context.request` shares the pages' cookies, and works until `close`. */
  context: BrowserContext;
  page: Page;
  /** Safe to repeat, also after the browser has gone. */
  close(): Promise<void>;
}

/** A context of its own, which starts empty and is kept in memory only. */
export async function isolatedSession(profileContext: BrowserContext): Promise<BrowserSession> {
  const browser = profileContext.browser();
  if (!browser) throw new TypeError("Playwright gave a context without its browser.");
  const context = await browser.newContext();
  return session(context, await context.newPage(), () => context.close());
}

/** A page in the persistent profile. Closing it closes the pages that it opened too. */
export async function profileSession(context: BrowserContext): Promise<BrowserSession> {
  const pages: Page[] = [];
  const track = (page: Page): Page => {
    pages.push(page);
    return page.on("popup", track);
  };
  return session(context, track(await context.newPage()), () => Promise.all(pages.map((page) => page.close())));
}

/** Gives Chromium a while to close something. What it fails to close goes when its processes are ended. */
export async function closeBriefly(closing: Promise<unknown>): Promise<void> {
  await untilAborted(closing, AbortSignal.timeout(CLOSE_TIMEOUT_MS)).catch(() => {});
}

function session(context: BrowserContext, page: Page, end: () => Promise<unknown>): BrowserSession {
  const close = (): Promise<void> => closeBriefly(end());
  return { context, page, close, [Symbol.asyncDispose]: close };
}
