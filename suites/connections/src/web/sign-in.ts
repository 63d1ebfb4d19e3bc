import { type Page, waitForSignIn } from "@seatrial/browser";
import type { Awaitable, Cell, SignIn } from "@seatrial/core";
import { CellBlocked, waitFor } from "@seatrial/core/catalog";
import { throwCoded } from "./browser-errors.ts";

const LEAVE_TIMEOUT_MS = 30_000;

interface HandOff extends Partial<SignIn> {
  /** Brings the page to where the person takes over. It is not called when the browser is headless. */
  open(): Promise<unknown>;
  /** Asked twice a second. An error counts as "not yet", and `abandoned` means that the person has declined. */
  isSignedIn(): Awaitable<boolean | "abandoned">;
}

/** Hands the page to a person until they have signed in. No error from here on is printed, as it may quote a URL. */
export function signInWith(cell: Pick<Cell, "signIn">, page: Page, handOff: HandOff): Promise<void> {
  const { kind = "target_login", where = "use the login page in the browser window", open, isSignedIn } = handOff;
  return cell.signIn({ kind, where }, async (signal) => {
    await open();
    let isAbandoned = false;
    const isOver = async (): Promise<boolean> => {
      const answer = await isSignedIn();
      isAbandoned = answer === "abandoned";
      return Boolean(answer);
    };
    await waitForSignIn(page, { isSignedIn: isOver, signal }).catch(throwCoded);
    if (isAbandoned) throw new CellBlocked("awaiting_user", "sign_in_abandoned");
    if (kind === "target_login") await leave(page, signal);
  });
}

/** A login takes before its page has moved on, and that move would cut off the next navigation, or this one. */
async function leave(page: Page, signal: AbortSignal): Promise<void> {
  await waitFor({ timeoutMs: LEAVE_TIMEOUT_MS, signal }, () =>
    page.goto("about:blank").then(
      () => true,
      () => page.isClosed(),
    ),
  );
}
