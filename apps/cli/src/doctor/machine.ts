import path from "node:path";
import { findChromium, openBrowser, prepareProfile } from "@seatrial/browser";
import type { Config } from "@seatrial/core";
import { readSecretFile } from "@seatrial/core/config";
import { stateFolder } from "@seatrial/runner";
import { count } from "../terminal/words.ts";
import { type Diagnosis, diagnose } from "./diagnosis.ts";

export function checkRuntime(): Promise<Diagnosis[]> {
  // An older Node is refused before any command runs.
  return Promise.all([
    diagnose("Node", () => process.version),
    diagnose("State folder", () => path.dirname(stateFolder("runs"))),
  ]);
}

export async function checkFiles({ secretFile, browser: { profileDir } }: Config): Promise<Diagnosis[]> {
  const secrets =
    secretFile &&
    diagnose("Secret file", () => `${secretFile}, owner-only, ${count(readSecretFile(secretFile).size, "name")}`);
  const profile = profileDir && diagnose("Browser profile", () => `${prepareProfile(profileDir)}, owner-only`);
  return (await Promise.all([secrets, profile])).filter((diagnosis) => typeof diagnosis === "object");
}

/** It is really started, as a browser that is there can still lack a library. */
export function checkBrowser({ browser }: Config, isNeeded: boolean): Promise<Diagnosis> {
  const start = async (): Promise<string> => {
    const executablePath = await findChromium(browser);
    await (await openBrowser({ executablePath })).close();
    return `${executablePath} starts`;
  };
  return diagnose("Browser", start, isNeeded ? "problem" : "absent");
}
