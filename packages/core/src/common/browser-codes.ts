import type { CodeCatalog } from "./codes.ts";

/** The codes of the browser fixtures, which any suite may use. */
export const BROWSER_CODES: CodeCatalog = {
  browser_missing: { meaning: "No browser was found.", nextStep: "{subject}" },
  display_missing: { meaning: "A headed browser needs a display.", nextStep: "{subject}" },
  browser_launch_failed: { meaning: "The browser did not start.", nextStep: "{subject}" },
  profile_in_repository: { meaning: "The browser profile is inside a repository.", nextStep: "{subject}" },
  profile_is_symlink: { meaning: "The browser profile is a symbolic link.", nextStep: "{subject}" },
  profile_not_private: { meaning: "The browser profile is open to other users.", nextStep: "{subject}" },
  profile_not_dedicated: { meaning: "The browser profile's folder holds other files.", nextStep: "{subject}" },
  profile_unusable: { meaning: "The browser profile cannot be used.", nextStep: "{subject}" },
  profile_locked: { meaning: "The browser profile is in use.", nextStep: "{subject}" },
  browser_closed: { meaning: "The browser was closed or has crashed.", nextStep: "Run the cell again." },
  wrong_page: {
    meaning: "The page was not at the expected origin and path, so no screenshot was kept.",
    nextStep: "Find what took the page elsewhere.",
  },
  page_unreadable: {
    meaning: "The page closed, crashed or did not answer, so no screenshot was kept.",
    nextStep: "Run the cell again.",
  },
  secret_on_page: {
    meaning: "The page's text or fields hold a secret, so no screenshot was kept.",
    nextStep: "Rotate the secret if others can see that page, and stop the page from showing it.",
  },
  sign_in_abandoned: {
    meaning: "The sign-in was cancelled, or its window closed, before it was complete.",
    nextStep: "Run the cell again, and finish the sign-in.",
  },
};
