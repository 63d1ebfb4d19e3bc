import { type Page, waitForSignIn } from "@seatrial/browser";
import type { Cell, SignIn } from "@seatrial/core";
import { throwCoded } from "./browser-errors.ts";

interface HandOff extends Partial<SignIn> {
  /** Brings the page to where the person takes over. It is not called when the browser is headless. */
  open(): Promise<unknown>;
  /** Asked twice a second. An error counts as "not yet". */
  isSignedIn(): boolean | Promise<boolean>;
}

/** Hands the page to a person until they have signed in. No error from here on is printed, as it may quote a URL. */
export function signInWith(cell: Pick<Cell, "signIn">, page: Page, handOff: HandOff): Promise<void> {
  const { kind = "target_login", where = "use the login page in the browser window", open, isSignedIn } = handOff;
  return cell.signIn({ kind, where }, async (signal) => {
    await open();
    await waitForSignIn(page, { isSignedIn, signal }).catch(throwCoded);
  });
}
