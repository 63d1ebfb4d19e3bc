import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { createInterface } from "node:readline";
import { findCommand, type LaunchSpec, launch, type OwnedProcess } from "@seatrial/process";
import { tempFolder } from "@seatrial/testing";
import { onTestFinished, vi } from "vitest";
import { type BrowserOptions, type BrowserSession, type OwnedBrowser, openBrowser } from "../src/index.ts";

export const canShowWindows: boolean = Boolean(findCommand("Xvfb") && findCommand("chromium"));
const library: string = path.resolve(import.meta.dirname, "../dist/index.js");

/** A site whose /login sets a cookie, whose /whoami shows it, and whose other paths serve `pages`. */
export async function serve(pages: Record<string, string> = {}): Promise<string> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://site");
    if (pathname === "/login") response.setHeader("set-cookie", "user=ada; Max-Age=3600");
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(pathname === "/whoami" ? (request.headers.cookie ?? "nobody") : (pages[pathname] ?? "<p>Hello"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function open(options: BrowserOptions = {}): Promise<OwnedBrowser> {
  const browser = await openBrowser(options);
  onTestFinished(() => browser.close());
  return browser;
}

export async function whoami({ context }: BrowserSession, origin: string): Promise<string> {
  return (await context.request.get(`${origin}/whoami`)).text();
}

export async function start(
  spec: Omit<LaunchSpec, "stateDir">,
): Promise<OwnedProcess & { nextLine(): Promise<string> }> {
  const child = await launch({ ...spec, stateDir: tempFolder() });
  onTestFinished(() => child.close({ graceMs: 500 }));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { ...child, nextLine: async () => (await lines.next()).value ?? `ended: ${child.diagnostics()}` };
}

/** Another Node process, in which `openBrowser` is in scope. */
export function otherProcess(source: string, spec: Partial<LaunchSpec> = {}): ReturnType<typeof start> {
  const args = ["--input-type=module", "-e", `import { openBrowser } from ${JSON.stringify(library)};\n${source}`];
  const inheritEnv = ["DISPLAY", "SEATRIAL_BROWSER", "PLAYWRIGHT_BROWSERS_PATH"];
  return start({ command: process.execPath, args, inheritEnv, stdin: "pipe", ...spec });
}

export async function useDisplay(): Promise<void> {
  const xvfb = await start({ command: "Xvfb", args: ["-displayfd", "1", "-nolisten", "tcp"] });
  setEnv({ DISPLAY: `:${await xvfb.nextLine()}` });
}

export function setEnv(variables: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export function script(name: string, body: string, folder: string = tempFolder()): string {
  writeFileSync(path.join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path.join(folder, name);
}

/** The processes whose command line holds some text, found independently of the library. */
export function processesNaming(text: string): { pid: number; command: string }[] {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "pid=,command="], { encoding: "utf8", maxBuffer: 2 ** 26 });
  const matching = lines.split("\n").filter((line) => line.includes(text));
  return matching.map((command) => ({ pid: Number.parseInt(command, 10), command }));
}
