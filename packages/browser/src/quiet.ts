import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

// Playwright turns most background traffic off. Full Chromium would still look for components, describe each form to
// an autofill service, ask Google for the signed-in accounts, and send a hash of each typed password to a leak check.

/** These services have no switch that turns them off, so they get an address that is not on any network. */
export const QUIET_SWITCHES: readonly string[] = [
  "--component-updater=url-source=about:blank",
  "--autofill-server-url=about:blank",
  // This one must be a web address. Chromium refuses to connect to port 1.
  "--gaia-url=http://127.0.0.1:1",
];

const PREFERENCES = {
  credentials_enable_service: false,
  profile: { password_manager_leak_detection: false },
  autofill: { profile_enabled: false, credit_card_enabled: false },
};

/** Gives a new profile settings under which it neither saves nor checks what a person types. */
export function seedPreferences(userDataDir: string): void {
  const file = path.join(userDataDir, "Default", "Preferences");
  if (existsSync(file)) return;
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, JSON.stringify(PREFERENCES), { mode: 0o600 });
}
