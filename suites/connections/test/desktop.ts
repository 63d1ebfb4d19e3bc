import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { findCommand, freePort, launch } from "@seatrial/process";
import { tempFolder } from "@seatrial/testing";
import { chromium, type Page } from "playwright";
import { onTestFinished, vi } from "vitest";

const PATIENTLY = { timeout: 100_000 };

export const hasDesktop: boolean = Boolean(findCommand("Xvfb") && findCommand("chromium"));

export interface Desktop {
  env: { DISPLAY: string };
  /** For the config's `browser`. */
  browser: object;
  pageAt(part: string): Promise<Page>;
}

/** A display, and a Chromium in which the test can act as the person at the window. */
export async function desktop(): Promise<Desktop> {
  const xvfb = await launch({ command: "Xvfb", args: ["-displayfd", "1", "-nolisten", "tcp"], stateDir: tempFolder() });
  onTestFinished(() => xvfb.close());
  const [display] = await once(createInterface({ input: xvfb.stdout }), "line");
  const [port, executablePath] = [await freePort(), path.join(tempFolder(), "chromium")];
  writeFileSync(executablePath, `#!/bin/sh\nexec chromium --remote-debugging-port=${port} "$@"\n`, { mode: 0o755 });
  return {
    env: { DISPLAY: `:${display}` },
    browser: { headed: true, executablePath, accountAlias: "qa-account" },
    async pageAt(part) {
      const browser = await vi.waitFor(() => chromium.connectOverCDP(`http://127.0.0.1:${port}`), PATIENTLY);
      const pages = (): Page[] => browser.contexts().flatMap((context) => context.pages());
      return vi.waitUntil(() => pages().find((page) => page.url().includes(part)), PATIENTLY);
    },
  };
}
