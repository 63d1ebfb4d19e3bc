import { text } from "node:stream/consumers";
import type { Driver, Launch, ToolOutcome, TurnReport, TurnRequest } from "./driver.ts";

export interface Observation {
  conversationId?: string;
  tools?: ToolOutcome[];
  /** Set by the event that closes a turn: whether the turn ended without an error. */
  ended?: boolean;
}

interface HeadlessCli<Event> extends Pick<Driver, "command" | "install" | "routes" | "files"> {
  launch(request: TurnRequest): Launch;
  read(event: Event): Observation;
}

/** A driver for a CLI that takes its prompt on stdin and prints one JSON event a line. */
export function headlessDriver<Event>({ launch, read, ...about }: HeadlessCli<Event>): Driver {
  return {
    ...about,
    async version(start, access) {
      const child = await start({ ...launch({ access, prompt: "" }), args: ["--version"], input: "" });
      const [printed, { exitCode }] = await Promise.all([text(child.stdout), child.exited]);
      return exitCode === 0 ? (/\d+\.\d+[\w.+-]{0,40}/.exec(printed)?.[0] ?? "unknown") : undefined;
    },
    async turn(start, request) {
      const child = await start({ ...launch(request), input: request.prompt });
      const [printed, { exitCode }] = await Promise.all([text(child.stdout), child.exited]);
      const seen = printed.split("\n").flatMap((line) => observe(line, read));
      return toReport(seen, exitCode);
    },
  };
}

/** CLIs print warnings between their events, and an event may have any shape. */
function observe<Event>(line: string, read: (event: Event) => Observation): Observation[] {
  try {
    return line.startsWith("{") ? [read(JSON.parse(line))] : [];
  } catch {
    return [];
  }
}

function toReport(seen: Observation[], exitCode: number | null): TurnReport {
  return {
    ended: exitCode === 0 && seen.findLast(({ ended }) => ended !== undefined)?.ended === true,
    conversationId: seen.find(({ conversationId }) => conversationId)?.conversationId,
    tools: seen.flatMap(({ tools = [] }) => tools),
  };
}
