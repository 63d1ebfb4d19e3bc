import type { BrowserContext } from "playwright";
import { isolatedSession } from "./session.ts";

const NOTICE = "<title>Seatrial</title><p>Seatrial needs this window until it has cleaned up, and will close it then.";

/**
 * Chromium exits with its last window, and takes with it the cookies that teardown needs. So its blank first window
 * is swapped for a minimised one that stays when a person closes the window of a sign-in.
 */
export async function anchorWindow(profileContext: BrowserContext): Promise<void> {
  const { context, page } = await isolatedSession(profileContext);
  await page.setContent(NOTICE);
  const devtools = await context.newCDPSession(page);
  const { windowId } = await devtools.send("Browser.getWindowForTarget");
  // Not every window manager minimises.
  devtools.send("Browser.setWindowBounds", { windowId, bounds: { windowState: "minimized" } }).catch(() => {});
  await Promise.all(profileContext.pages().map((blank) => blank.close()));
}
