import { isDeepStrictEqual } from "node:util";
import { type CodedVerdict, countEach, verdictOf } from "./coded-verdict.ts";

export interface FeedEvent {
  id: number;
  /** Left out if the event names no session. */
  sessionId?: string | undefined;
  /** Left out if the event belongs to no turn. */
  turnId?: string | undefined;
  /** Whether it ends its turn. */
  terminal?: boolean;
}

type FeedCode =
  "event_out_of_order" | "event_from_other_session" | "terminal_event_repeated" | "terminal_event_missing";
type ResumeCode = "resume_repeated_event" | "resume_skipped_event" | "resume_changed_event" | "resume_out_of_order";

/** Ids only rise, every event belongs to the session, and each turn has one terminal event. */
export function checkFeed(feed: readonly FeedEvent[], sessionId: string): CodedVerdict<FeedCode> {
  const fallen = firstFallen(feed);
  const foreign = feed.find((event) => (event.sessionId ?? sessionId) !== sessionId);
  const inTurns = feed.filter((event) => event.turnId !== undefined);
  const endings = countEach(inTurns.filter((event) => event.terminal).map((event) => event.turnId));
  const endedTwice = inTurns.findLast((event) => event.terminal && (endings.get(event.turnId) ?? 0) > 1);
  const neverEnded = inTurns.find((event) => !endings.has(event.turnId));
  return verdictOf({
    event_out_of_order: about(fallen, "does not come after the one before it"),
    event_from_other_session: about(foreign, "belongs to another session"),
    terminal_event_repeated: about(endedTwice, "ends a turn that has already ended"),
    terminal_event_missing: about(neverEnded, "is in a turn that never ends"),
  });
}

/** What a client received before and after a reconnect, joined, equals the feed in every field. */
export function checkResume(received: readonly FeedEvent[], feed: readonly FeedEvent[]): CodedVerdict<ResumeCode> {
  const times = countEach(received.map(({ id }) => id));
  const inFeed = new Map(feed.map((event) => [event.id, event]));
  const repeated = received.find(({ id }) => (times.get(id) ?? 0) > 1);
  const skipped = feed.find(({ id }) => !times.has(id));
  const changed = received.find((event) => !isDeepStrictEqual(event, inFeed.get(event.id)));
  return verdictOf({
    resume_repeated_event: about(repeated, "arrived more than once"),
    resume_skipped_event: about(skipped, "never arrived"),
    resume_changed_event: about(changed, "is not in the feed as it arrived"),
    resume_out_of_order: repeated === undefined && about(firstFallen(received), "arrived too late"),
  });
}

function firstFallen(events: readonly FeedEvent[]): FeedEvent | undefined {
  return events.find(({ id }, index) => !(id > (events[index - 1]?.id ?? Number.NEGATIVE_INFINITY)));
}

function about(event: FeedEvent | undefined, problem: string): string | false {
  return event !== undefined && `event ${event.id} ${problem}`;
}
