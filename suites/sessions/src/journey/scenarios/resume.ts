import { problemOf } from "@seatrial/core/catalog";
import { checkResume } from "@seatrial/oracle";
import type { AgentSession, SessionEvent } from "../driver.ts";
import { askToRun } from "../guarded-command.ts";
import type { Scenario } from "../scenario.ts";
import type { Trial } from "../trial.ts";

/** The drop comes in mid-turn, so the resumed stream has to join a backlog to live events. */
export const resume: Scenario = {
  checkpoints: ["stream_dropped", "stream_resumed", "equals_feed"],
  async run(trial) {
    const { cell } = trial;
    const { session, turn, request, before } = await cell.checkpoint("stream_dropped", async () => {
      const command = await askToRun(trial, await trial.seat("shell"));
      return { ...command, before: await listen(trial, command.session, { after: 0, isLast: () => true }) };
    });
    const after = await cell.checkpoint("stream_resumed", () =>
      listen(trial, session, {
        after: before.at(-1)?.id ?? 0,
        onceOpen: () => turn.decide(request, "allow"),
        isLast: (event) => turn.isEndedBy(event),
      }),
    );
    await cell.checkpoint("equals_feed", async () => {
      await turn.finish();
      const feed = await session.feed();
      const untilEnd = feed.slice(0, feed.findIndex((event) => turn.isEndedBy(event)) + 1);
      trial.hold(checkResume([...before, ...after], untilEnd));
    });
  },
};

interface Listening {
  after: number;
  onceOpen?(): Promise<unknown>;
  isLast(event: SessionEvent): boolean;
}

async function listen(trial: Trial, session: AgentSession, listening: Listening): Promise<SessionEvent[]> {
  const drop = new AbortController();
  const stream = await session.stream(listening.after, AbortSignal.any([drop.signal, trial.driver.signal]));
  try {
    await listening.onceOpen?.();
    const received = await trial.until("stream_never_ended", () => readThrough(trial, stream, listening));
    trial.note("resumeCursors", received.at(-1)?.id ?? 0);
    return received;
  } finally {
    drop.abort();
  }
}

async function readThrough(
  { cell }: Trial,
  stream: AsyncIterable<SessionEvent>,
  { isLast }: Listening,
): Promise<SessionEvent[]> {
  const received: SessionEvent[] = [];
  try {
    for await (const event of stream) {
      received.push(event);
      if (isLast(event)) return received;
    }
  } catch (error) {
    // The stream's own deadline may come before the journey's.
    if (problemOf(error)?.code === "http_timeout") cell.fail("stream_never_ended");
    throw error;
  }
  return cell.fail("stream_ended_early");
}
