import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkFeed, checkResume, type FeedEvent } from "../src/index.ts";

const event = (id: number, more: Partial<FeedEvent> = {}): FeedEvent => ({ id, sessionId: "s", turnId: "a", ...more });
const end = (id: number, turnId = "a"): FeedEvent => event(id, { turnId, terminal: true });

test.each([
  [[{ id: 0 }, event(1), end(5), end(6, "b")], []],
  [[event(2), end(2)], ["event_out_of_order"]],
  [[end(Number.NaN)], ["event_out_of_order"]],
  [[event(1, { sessionId: "other" }), end(2)], ["event_from_other_session"]],
  [[end(1), end(2)], ["terminal_event_repeated"]],
  [[end(1), event(2, { turnId: "b" })], ["terminal_event_missing"]],
])("the feed %j gives %j", (feed, codes) => {
  expect(checkFeed(feed, "s")).toMatchObject({ ok: codes.length === 0, codes });
});

const feed = [event(1), event(2), end(3)];

test.each([
  [[event(1), event(1), event(2), end(3)], "resume_repeated_event", "event 1 arrived more than once"],
  [[event(1), end(3)], "resume_skipped_event", "event 2 never arrived"],
  [[event(1), event(2), event(3)], "resume_changed_event", "event 3 is not in the feed as it arrived"],
  [[...feed, event(4)], "resume_changed_event", "event 4 is not in the feed as it arrived"],
  [[event(2), event(1), end(3)], "resume_out_of_order", "event 1 arrived too late"],
])("receiving %j gives %s", (received, code, problem) => {
  expect(checkResume(received, feed)).toEqual({ ok: false, codes: [code], problems: [problem] });
});

test("a resumed stream passes only if it equals the feed", async () => {
  const streams = fc.array(fc.constantFrom(...feed), { maxLength: 4 });
  const agrees = (received: FeedEvent[]): boolean =>
    checkResume(received, feed).ok === (JSON.stringify(received) === JSON.stringify(feed));
  await fc.assert(fc.property(streams, agrees), { seed: 1, numRuns: 500, examples: [[feed]] });
});
