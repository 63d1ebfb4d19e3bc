// A secret must reach the supervisor before any output that quotes it. Messages queue up inside the executor once the
// supervisor falls behind, while output does not, so secrets have a pipe of their own, on which a write blocks.
import { writeFileSync } from "node:fs";
import type { Readable } from "node:stream";
import type { Redactor } from "@seatrial/redaction";

/** After the three standard streams and the messages. */
export const SECRET_PIPE = 4;

export function announceSecret(value: string, label: string | undefined): void {
  try {
    writeFileSync(SECRET_PIPE, `${JSON.stringify({ value, label })}\n`);
  } catch (error) {
    // The supervisor has died, so nobody prints the output either.
    if (!["EPIPE", "ECONNRESET"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}

export function learnSecrets(pipe: Readable, redactor: Redactor): void {
  let unfinished = "";
  pipe.on("error", () => {});
  pipe.setEncoding("utf8").on("data", (text: string) => {
    const lines = (unfinished + text).split("\n");
    unfinished = lines.pop() ?? "";
    for (const { value, label } of lines.map((line) => JSON.parse(line))) redactor.add(value, label);
  });
}
