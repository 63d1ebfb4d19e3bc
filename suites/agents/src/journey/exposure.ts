import { createRedactor } from "@seatrial/redaction";
import { filesOf } from "../sandbox/folders.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

/** A stand-in key such as `dummy` or `1234` turns up in any transcript by chance. */
const tooOrdinary = /^(.{1,6}|[a-z]{1,15})$/i;

/** Where the agent has one of the secrets, if anywhere. */
export async function findExposure(sandbox: Sandbox, secrets: string[]): Promise<"output" | "files" | undefined> {
  const redactor = createRedactor({ secrets: secrets.filter((secret) => !tooOrdinary.test(secret)), shapes: false });
  if (sandbox.output().some((printed) => redactor.scan(printed).length > 0)) return "output";
  for await (const content of filesOf(sandbox.folders)) {
    if (redactor.scan(content).length > 0) return "files";
  }
  return undefined;
}
