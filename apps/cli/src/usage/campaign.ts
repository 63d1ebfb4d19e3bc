import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { examples, type Invocation, nonEmptyPath, repeated, wholeNumber } from "./invocation.ts";
import { defineWorker, withQueue } from "./queue.ts";

const MAX_SHARDS = 1000;

export function defineCampaignCommands(program: Command, invocation: Invocation): void {
  defineRun(program.command("run"), invocation);

  withSelection(program.command("list"))
    .description("list the cells, and what is unsupported and why")
    .option("--json", "print {cells, gaps} as JSON")
    .addHelpText(
      "after",
      examples({
        "Every built-in cell": "seatrial list",
        "What an id would select": "seatrial list --id 'agents/*/responses'",
        "A suite of your own, for a script": "seatrial list --suite smoke.ts --json",
      }),
    )
    .action(async (options) =>
      invocation.exitWith(await (await import("../commands/list.ts")).list(options, invocation)),
    );

  program
    .command("reap")
    .description("finish the cleanup that your dead runs left")
    .option("--accept-changed", "use a changed suite's teardown as it is today")
    .option("--forget <run>", "stop tracking a run whose leftovers you have removed yourself (repeats)", repeated)
    .addHelpText(
      "after",
      examples({
        "After a crash, or as the last step of a CI job": "seatrial reap",
        "After correcting a teardown that failed": "seatrial reap --accept-changed",
      }),
    )
    .addHelpText("after", "\nExit codes: 0 nothing is left, 1 something is, 2 bad usage.")
    .action(async (options) =>
      invocation.exitWith(await (await import("../commands/reap.ts")).reap(options, invocation)),
    );

  withConfig(program.command("login"))
    .description("sign in to a target ahead of a run, in the config's browser profile")
    .option("--suite <name|file>", "the suite whose target it is (default: the one named in the config)")
    .addHelpText(
      "after",
      examples({ "Sign in once, then run headless": "seatrial login --suite paperclip --config qa.json" }),
    )
    .action(async (options) =>
      invocation.exitWith(await (await import("../commands/login.ts")).login(options, invocation)),
    );

  defineWorker(withConfig(program.command("worker")), invocation);
}

function defineRun(command: Command, invocation: Invocation): void {
  const fixedByPlan = ["suite", "id", "all", "shard", "rehearse", "out"];
  withSelection(command)
    .description("run a campaign")
    .option("--out <dir>", "the campaign gets a new folder inside it", nonEmptyPath, "results")
    .option("--rehearse", "use made-up keys and a scripted model: real agents, no spend")
    .option("--dry-run", "show the cells, what each lacks and the most that they may spend")
    .option("--yes", "do not ask before running several paid cells")
    .option("--concurrency <n>", "how many cells run side by side (default: the suite's own)", wholeNumber(1, 1000))
    .option("--shard <i/n>", "run part i of the plan, split in n", parseShard)
    .addOption(
      new Option("--resume <campaign>", "run the unstarted and blocked cells of a campaign, or of a folder's newest")
        .argParser(nonEmptyPath)
        .conflicts(fixedByPlan),
    )
    .option("--retry-failed", "with --resume: its failed and interrupted cells too")
    .option("--max-cents <n>", "the most that the whole campaign may spend", wholeNumber(0, 1e9))
    .option("--sign-key <private.pem>", "sign the campaign's seal with this Ed25519 key")
    .option("--show-errors", "print the redacted messages of errors, which are never stored")
    .option("--json", "print the outcome as JSON, and all else on stderr");
  withQueue(command)
    .addHelpText(
      "after",
      examples({
        "The practice campaign: a free rehearsal in a real browser": "seatrial run",
        "Try a real agent without spending": "seatrial run --id agents/codex/responses --rehearse",
        "See what a live run needs and may cost": "seatrial run --suite agents --config qa.json --dry-run",
        "A suite of your own": "seatrial run --suite smoke.ts",
        "Carry on with the newest campaign, and try its failures again": "seatrial run --resume results --retry-failed",
      }),
    )
    .addHelpText(
      "after",
      "\nExit codes: 0 passed, 1 failed, 2 bad usage, 3 blocked or not run, 128+n stopped by signal n.",
    )
    .action(async (options) =>
      invocation.exitWith(await (await import("../commands/run.ts")).run(options, invocation)),
    );
}

function withConfig(command: Command): Command {
  return command
    .option("--config <file>", "the config (default: seatrial.jsonc or seatrial.json, if one is here)", nonEmptyPath)
    .allowExcessArguments()
    .hook("preAction", refuseArguments);
}

/** Other test runners take files as arguments, so say which option was probably meant. */
function refuseArguments(command: Command): void {
  const [word] = command.args;
  if (word === undefined) return;
  const guesses: [option: string, fits: boolean][] = [
    ["--config", /\.jsonc?$/.test(word)],
    ["--resume", existsSync(`${word}/`)],
    ["--id", /[/*]/.test(word) && !/\.[cm]?[jt]sx?$/.test(word)],
  ];
  const known = guesses.find(([option, fits]) => fits && command.options.some(({ long }) => long === option));
  const option = known?.[0] ?? "--suite";
  command.error(`error: ${command.name()} takes only options. Did you mean ${option} ${word}?`);
}

export function withSelection(command: Command): Command {
  return withConfig(command)
    .option("--suite <name|file>", "a suite file, or a built-in suite that `list` shows (repeats)", repeated)
    .option("--id <glob>", "only these cells: * matches within a part, a prefix all below it (repeats)", repeated)
    .option("--all", "every built-in suite that is neither paid nor explicit");
}

function parseShard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  throw new InvalidArgumentError(`Give I/N, such as 2/4, where I is from 1 to N and N is at most ${MAX_SHARDS}.`);
}
