import type { Command } from "commander";
import { withSelection } from "./campaign.ts";
import { examples, type Invocation } from "./invocation.ts";

export function defineSetupCommands(program: Command, invocation: Invocation): void {
  program
    .command("init")
    .description("write a config, a secret file and an example suite, overwriting nothing")
    .option("--secret-file <file>", "where the secrets go (default: a new file in ~/.config/seatrial)")
    .addHelpText("after", examples({ "Start in the current folder": "seatrial init" }))
    .action(async (options) =>
      invocation.exitWith(await (await import("../commands/init.ts")).init(options, invocation)),
    );

  withSelection(program.command("doctor"))
    .description("check a set-up, spending nothing and printing no secret")
    .addHelpText(
      "after",
      examples({
        "What this machine has": "seatrial doctor",
        "Everything that these cells need, and their target": "seatrial doctor --id 'agents/*/chat' --config qa.json",
      }),
    )
    .addHelpText("after", "\nExit codes: 0 no problem, 1 a problem was found, 2 bad usage.")
    .action(async (options) =>
      invocation.exitWith(await (await import("../commands/doctor.ts")).doctor(options, invocation)),
    );
}
