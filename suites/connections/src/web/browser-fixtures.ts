import { type BrowserOptions, type BrowserSession, type OwnedBrowser, openBrowser } from "@seatrial/browser";
import type { FixtureContext, SuiteContext } from "@seatrial/core";
import { defineFixture, live } from "@seatrial/core/fixtures";
import { throwCoded } from "./browser-errors.ts";

/** Whether the browser keeps its sign-ins from one cell and one run to the next. */
export function keepsSignIns({ config: { browser } }: SuiteContext): boolean {
  return browser.profileDir !== undefined && browser.freshness !== "signed-out";
}

/** A suite's `locks` for the browser: one cell at a time can use a signed-in profile. */
export function browserLocks(_axes: unknown, context: SuiteContext): string[] {
  return keepsSignIns(context) ? ["local:browser-profile"] : [];
}

/** Opens the browser that the config describes, as a process and a folder of the given fixture. */
export function openConfigured(context: FixtureContext, overrides?: BrowserOptions): Promise<OwnedBrowser> {
  const { headed, channel, executablePath, profileDir, freshness } = context.config.browser;
  const owned = { stateDir: context.processFolder(), scratchDir: context.privateFolder(), signal: context.signal };
  const settings = { headed, channel, executablePath, profileDir, freshness };
  return openBrowser({ ...settings, ...owned, ...overrides }).catch(throwCoded);
}

type Sessions = Pick<OwnedBrowser, "newSession" | "close">;

/** One process for all signed-out cells. A profile is opened by each cell instead, so that other suites get their turn. */
export const sharedBrowser = defineFixture({
  name: "browser",
  scope: "campaign",
  selfContained: true,
  setup: async (context) => live(null, keepsSignIns(context) ? undefined : await openReplaceable(context)),
  teardown: (_receipt, { handle }) => handle?.close(),
});

/** The cell's own page and cookies. The page closes when the cell stops, and `context.request` lasts through teardown. */
export const browserSession = defineFixture({
  name: "browser-session",
  needs: [sharedBrowser],
  selfContained: true,
  async setup(context) {
    const shared = context.handleOf(sharedBrowser);
    const browser = shared ?? (await openConfigured(context));
    const closeOwn = async (): Promise<void> => (browser === shared ? undefined : browser.close());
    const session = await browser.newSession().catch((error) => closeOwn().then(() => throwCoded(error)));
    const close = (): Promise<void> => session.close().then(closeOwn);
    // A stopped cell must click nothing more.
    context.stopped.addEventListener("abort", () => session.page.close().catch(() => {}));
    context.record({ browserFreshness: shared === undefined ? "signed-in" : "signed-out" });
    return live<null, BrowserSession>(null, { ...session, close, [Symbol.asyncDispose]: close });
  },
  teardown: (_receipt, { handle }) => handle?.close(),
});

/** Spread it into a suite's `fixtures`, then `cell.use(browserSession)`. */
export const browserFixtures = [sharedBrowser, browserSession];

/** A browser that crashed is replaced, so that it fails only the cells that were in it. */
async function openReplaceable(context: FixtureContext): Promise<Sessions> {
  let current = Promise.resolve(await openConfigured(context));
  const end = (browser: Promise<OwnedBrowser>): Promise<void> =>
    browser.then(
      ({ close }) => close(),
      () => {},
    );
  return {
    async newSession() {
      const used = current;
      try {
        return await (await used).newSession();
      } catch {
        if (current === used) current = end(used).then(() => openConfigured(context));
        return (await current).newSession();
      }
    },
    close: () => end(current),
  };
}
