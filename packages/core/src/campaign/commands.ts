import type { Plan } from "./plan-schema.ts";

/** The command that runs these cells again in a new campaign, from the folder in which the plan was made. */
export function rerunCommand(plan: Plan, cellIds: readonly string[]): string {
  const { command, configFile } = plan.invocation;
  const suiteFiles = plan.suites.filter(
    (suite) => suite.source !== suite.id && cellIds.some((id) => id.split("/", 1)[0] === suite.id),
  );
  const options = [
    ...suiteFiles.flatMap((suite) => ["--suite", suite.source]),
    ...cellIds.flatMap((id) => ["--id", id]),
    ...(configFile === undefined ? [] : ["--config", configFile]),
    ...(plan.rehearsal ? ["--rehearse"] : []),
  ];
  return [...command.split(" "), "run", ...options].map(shellWord).join(" ");
}

/** Quotes a word for a POSIX shell, if it needs that. */
export function shellWord(word: string): string {
  return /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
