export type * from "./journey/driver.ts";
export type * from "./journey/platform-api.ts";
export type * from "./journey/platform-pages.ts";
export { defineConnectionSuite } from "./journey/suite.ts";
export { browserFixtures, browserLocks, browserSession } from "./web/browser-fixtures.ts";
export { attachScreenshot } from "./web/screenshot.ts";
export { signInWith } from "./web/sign-in.ts";
