export type BrowserErrorCode =
  | "browser_missing"
  | "display_missing"
  | "browser_launch_failed"
  | "browser_closed"
  | "profile_in_repository"
  | "profile_is_symlink"
  | "profile_not_private"
  | "profile_not_dedicated"
  | "profile_unusable"
  | "profile_locked"
  | "wrong_page"
  | "secret_on_page"
  | "page_unreadable"
  | "sign_in_aborted"
  | "sign_in_window_closed";

/** Says what went wrong and what to do. It never holds a URL, a cookie or a page's text, and has no `cause` that might. */
export class BrowserError extends Error {
  override name = "BrowserError";
  readonly code: BrowserErrorCode;

  constructor(code: BrowserErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
