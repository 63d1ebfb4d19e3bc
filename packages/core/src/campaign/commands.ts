import type { Plan } from "./plan-schema.ts";

/** The command that runs these cells again in a new campaign, from the folder in which the plan was made. */
export function rerunCommand(plan: Plan, cellIds: readonly string[]): string {
  const { command, configFile } = plan.invocation;
  let line = `${command.split(" ").map(shellWord).join(" ")} run`;
  for (const { id, source } of plan.suites) {
    const isNeeded = source !== id && cellIds.some((cellId) => cellId === id || cellId.startsWith(`${id}/`));
    if (isNeeded) line += ` --suite ${shellWord(source)}`;
  }
  for (const id of cellIds) line += ` --id ${shellWord(id)}`;
  if (configFile !== undefined) line += ` --config ${shellWord(configFile)}`;
  return plan.rehearsal ? `${line} --rehearse` : line;
}

/** Quotes a word for a POSIX shell, if it needs that. */
export function shellWord(word: string): string {
  return /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
