import type { Command } from "commander";
import { examples, type Invocation, repeated, wholeNumber } from "./invocation.ts";

const URL_HELP = "a Valkey or Redis server: rediss://HOST:PORT, with its password in SEATRIAL_QUEUE_PASSWORD";

export function withQueue(run: Command): Command {
  return withConnection(run.option("--queue <url>", `send the cells to workers, through ${URL_HELP}`)).option(
    "--queue-wait <seconds>",
    "how long to wait for a fitting worker, a silent worker or the server (default: 60)",
    wholeNumber(1, 86_400),
  );
}

export function defineWorker(command: Command, invocation: Invocation): void {
  withConnection(command.requiredOption("--queue <url>", URL_HELP))
    .description("run the cells that `run --queue` sends, until stopped")
    .option("--suite <name|file>", "a built-in suite or a suite file to serve (repeats)", repeated)
    .option(
      "--concurrency <n>",
      "how many cells run side by side here (default: the suite's own)",
      wholeNumber(1, 1000),
    )
    .option("--rehearse", "take rehearsals only")
    .option("--lease <seconds>", "stop the running cells after this long without the queue", wholeNumber(1, 3600), 30)
    .option("--show-errors", "print the redacted messages of errors, which never enter the queue")
    .addHelpText(
      "after",
      examples({
        "On each machine": "seatrial worker --queue rediss://queue.example --suite smoke.ts --concurrency 4",
        "Then, on yours": "seatrial run --queue rediss://queue.example --suite smoke.ts",
      }),
    )
    .action(async (options) =>
      invocation.exitWith(await (await import("../commands/worker.ts")).worker(options, invocation)),
    );
}

function withConnection(command: Command): Command {
  return command
    .option("--queue-ca <file>", "trust this PEM certificate authority for rediss://")
    .option("--queue-plaintext", "allow redis://, without TLS, to another host");
}
