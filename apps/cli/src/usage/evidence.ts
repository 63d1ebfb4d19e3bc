import type { Command } from "commander";
import { examples, type Invocation } from "./invocation.ts";

const REPORTS_ELSEWHERE = "Reports have a command of their own: seatrial-report regenerate, merge or diff.";

export function defineEvidenceCommands(program: Command, invocation: Invocation): void {
  program
    .command("verify")
    .description("check that a campaign's evidence is as it was sealed")
    .argument("[campaign]", "a campaign or a merge, or a folder of them", "results")
    .option("--key <public.pem>", "also require a signature by this Ed25519 key")
    .option("--json", "print the outcome as JSON")
    .addHelpText(
      "after",
      examples({
        "Check every campaign in a folder for damage": "seatrial verify results",
        "Check who sealed a campaign that you were sent": "seatrial verify release-42 --key public.pem",
      }),
    )
    .addHelpText("after", "\nExit codes: 0 intact, 1 a file or the signature is not as it should be, 2 bad usage.")
    .action(async (campaign, options) =>
      invocation.exitWith((await import("../commands/verify.ts")).verify(campaign, options)),
    );

  program.addHelpText("after", `\n${REPORTS_ELSEWHERE}`);
  program
    .command("report", { hidden: true })
    .aliases(["regenerate", "merge", "diff"])
    .argument("[words...]")
    .allowUnknownOption()
    .action(() => program.error(`error: ${REPORTS_ELSEWHERE}`));
}
