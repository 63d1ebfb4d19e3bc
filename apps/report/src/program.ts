import { isUsageError } from "@seatrial/core/errors";
import { Command, CommanderError } from "commander";
import type { Regenerated } from "./regenerate.ts";
import { oneLine } from "./words.ts";

const EXAMPLES = `
Examples:
  seatrial-report regenerate                      the newest campaign in ./results
  seatrial-report regenerate --share public       and a copy that is safe to pass on
  seatrial-report merge shards/* --out merged     one report from shards, reruns or nightly runs
  seatrial-report diff last-week results          what changed; a folder stands for its newest campaign

Exit codes: 0 done, even if cells failed; 1 damaged evidence or a regression; 2 bad usage.`;

/** Runs `seatrial-report` with these arguments, and gives its exit code. */
export async function runReportProgram(args: readonly string[]): Promise<number> {
  let exitCode = 0;
  const program = new Command("seatrial-report")
    .description("Makes reports from campaign folders. It needs no suite, browser or credential.")
    .addHelpText("afterAll", EXAMPLES)
    .showHelpAfterError("Add --help to see the usage.")
    .exitOverride();

  program
    .command("regenerate")
    .description("rebuild every report from the retained results")
    .argument("[campaign]", "a campaign's folder, or a folder whose newest campaign is meant", "results")
    .option("--share <dir>", "also write a copy with no screenshots, attachments or target addresses")
    .action(async (campaign: string, options: { share?: string }) => {
      const { regenerate } = await import("./regenerate.ts");
      exitCode = announce(await regenerate(campaign, options));
    });

  program
    .command("merge")
    .description("write one report from many campaigns, such as the shards of one plan")
    .argument("<campaigns...>", "campaign folders, earlier merges, or folders that hold them")
    .requiredOption("--out <dir>", "the folder for the report and a copy of the evidence")
    .action(async (campaigns: string[], options: { out: string }) => {
      const { merge } = await import("./merge.ts");
      exitCode = announce(await merge(campaigns, options));
    });

  program
    .command("diff")
    .description("list regressions, fixes, and changes in cost and time")
    .argument("<old>", "the campaign or merge to compare with")
    .argument("<new>", "the campaign or merge to judge")
    .option("--json", "print JSON")
    .action(async (older: string, newer: string, { json }: { json?: boolean }) => {
      const [{ diff }, { describeDiff }] = await Promise.all([import("./diff.ts"), import("./describe-diff.ts")]);
      const found = await diff(older, newer);
      console.log(
        json
          ? JSON.stringify(found, (_, value) => (typeof value === "string" ? oneLine(value) : value), 2)
          : describeDiff(found),
      );
      exitCode = found.regressions.length > 0 || found.invalid > 0 ? 1 : 0;
    });

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    return exitCodeFor(error);
  }
}

function announce({ verdict, invalid, dashboard, shared }: Regenerated): number {
  console.log([verdict.sentence, ...verdict.reasons.slice(1).map((reason) => `  ${reason}`)].join("\n"));
  if (invalid > 0) console.error("Damaged attempts are shown as invalid. `seatrial verify` names the files.");
  console.log(`Dashboard: ${oneLine(dashboard, 4096)}`);
  if (shared !== undefined) console.log(`For sharing: ${oneLine(shared, 4096)}`);
  return invalid > 0 ? 1 : 0;
}

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const { message, syscall } = error as NodeJS.ErrnoException;
  if (!isUsageError(error) && syscall === undefined) throw error;
  const advice = syscall === undefined ? "" : ". Check the path, its permissions and the free space.";
  console.error(`error: ${oneLine(message, 5000)}${advice}`);
  return 2;
}
