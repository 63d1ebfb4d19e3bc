export type { BrowserContext, Locator, Page, Response } from "playwright";
export { BrowserError, type BrowserErrorCode } from "./errors.ts";
export { type ChromiumChoice, findChromium } from "./find-chromium.ts";
export { type BrowserOptions, type OwnedBrowser, openBrowser } from "./open-browser.ts";
export { prepareProfile } from "./profile.ts";
export { guardedScreenshot, type ScreenshotGuard } from "./screenshot.ts";
export type { BrowserSession } from "./session.ts";
export { type SignInWait, waitForSignIn } from "./sign-in.ts";
