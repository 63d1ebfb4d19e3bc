import { InvalidArgumentError } from "commander";

/** What a command gets from the entry point. */
export interface Invocation {
  /** How the user calls this program, such as `npx seatrial`. */
  command: string;
  /** From here on, INT, TERM and HUP abort the signal that it returns, and no longer end the process. */
  catchSignals(): AbortSignal;
  cancel(signal: NodeJS.Signals): void;
  exitWith(code: number): void;
}

/** The closing part of a command's help: what each example does, and its command. */
export function examples(byPurpose: Record<string, string>): string {
  const blocks = Object.entries(byPurpose).map(([purpose, command]) => `  # ${purpose}\n  ${command}`);
  return `\nExamples:\n${blocks.join("\n\n")}`;
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** An empty value is usually a variable that is not set. */
export function nonEmptyPath(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError("Give a path.");
  return value;
}
