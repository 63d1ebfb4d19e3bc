import { BrowserError } from "@seatrial/browser";
import { CellBlocked, CellFailure } from "@seatrial/core/catalog";

/** Throws the outcome that a `BrowserError` stands for, and any other error as it is. */
export function throwCoded(cause: unknown): never {
  if (!(cause instanceof BrowserError)) throw cause;
  const { code } = cause;
  switch (code) {
    case "secret_on_page":
      throw new CellFailure(code, { failureClass: "secret_leak" });
    case "wrong_page":
    case "page_unreadable":
      throw new CellFailure(code, { cause });
    case "browser_closed":
      throw new CellFailure(code, { failureClass: "infrastructure" });
    case "sign_in_aborted":
    case "sign_in_window_closed":
      throw new CellBlocked("awaiting_user", "sign_in_abandoned");
    default:
      throw new CellBlocked("blocked_target", code, { subject: cause.message });
  }
}
