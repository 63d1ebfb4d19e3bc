import { hash, randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { SetupContext } from "@seatrial/core";
import { CellFailure, withDeadline } from "@seatrial/core/catalog";
import { launch, type OwnedProcess } from "@seatrial/process";
import type { ManagedServer } from "../journey/driver.ts";
import type { PracticeOptions } from "./options.ts";

const START_TIMEOUT_MS = 60_000;

export async function startPlatform(context: SetupContext<PracticeOptions>): Promise<ManagedServer> {
  const program = fileURLToPath(import.meta.resolve("@seatrial/practice"));
  const { fault } = context.options;
  const token = randomBytes(24).toString("hex");
  const folder = context.privateFolder();
  const platform = await launch({
    name: "The practice platform",
    command: process.execPath,
    args: [program, ...(fault === undefined ? [] : ["--fault", fault])],
    cwd: folder,
    env: { PRACTICE_TOKEN: token, HOME: folder, TMPDIR: folder },
    inheritEnv: ["NODE_EXTRA_CA_CERTS"],
    stateDir: context.processFolder(),
  });
  const baseURL = await withDeadline({ timeoutMs: START_TIMEOUT_MS, signal: context.signal }, () =>
    addressOf(platform),
  );
  // The platform's revision is the hash of its program.
  return {
    baseURL,
    token,
    expected: { revision: hash("sha1", readFileSync(program)), deploymentMode: "local_trusted" },
  };
}

async function addressOf(platform: OwnedProcess): Promise<string> {
  for await (const line of createInterface({ input: platform.stdout })) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (address !== undefined) return address;
  }
  await platform.exited;
  throw new CellFailure("practice_not_started", { failureClass: "infrastructure", cause: platform.diagnostics() });
}
