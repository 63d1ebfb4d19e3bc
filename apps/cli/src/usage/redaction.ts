import type { Command } from "commander";
import { examples, type Invocation, repeated } from "./invocation.ts";

export function defineRedactionCommands(program: Command, invocation: Invocation): void {
  withSecrets(program.command("redact"))
    .description("mask secrets in a pipe, a file or an archive")
    .argument("[file]", "what to read (default, or -: standard input)")
    .option("-o, --output <file>", "where to write; it may be the file that is read (default: standard output)")
    .addHelpText(
      "after",
      examples({
        "Filter a command's output as it runs": "./deploy.sh 2>&1 | seatrial redact --secret-env API_KEY",
        "Clean a Playwright trace": "seatrial redact trace.zip -o clean.zip --secret-file qa.env",
      }),
    )
    .addHelpText("after", "\nExit codes: 0 done, 2 bad usage, or input that cannot be inspected.")
    .action(async (file, options) => (await import("../commands/redact.ts")).redact(file, options));

  withSecrets(program.command("scan"))
    .description("look for secrets in files, archives, folders and their names")
    .argument("<path...>", "files and folders")
    .option("--json", "print the findings as JSON")
    .addHelpText(
      "after",
      examples({
        "Check artifacts before they are uploaded": "seatrial scan test-results playwright-report --secret-env API_KEY",
        "Look for credentials by their shape alone": "seatrial scan logs --json",
      }),
    )
    .addHelpText(
      "after",
      "\nExit codes: 0 clean, 1 a secret was found, 2 bad usage, 3 something could not be inspected.",
    )
    .action(async (paths, options) =>
      invocation.exitWith(await (await import("../commands/scan.ts")).scan(paths, options)),
    );
}

function withSecrets(command: Command): Command {
  return command
    .option("--secret-env <name>", "the name of a variable that holds a secret (repeats)", repeated)
    .option("--secret-file <file>", "a private file of NAME=value lines, all of them secrets (repeats)", repeated)
    .option("--no-shapes", "only the named secrets, not everything that looks like a credential");
}
