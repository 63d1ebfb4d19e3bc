import type { RelayCall } from "@seatrial/provider";
import { expect, test } from "vitest";
import { faultSeenByRelay } from "../../src/journey/relay-fault.ts";

const answered: RelayCall = { purpose: "turn", status: 200, answered: true, partial: false, durationMs: 10 };
const refused: RelayCall = { ...answered, status: 429, answered: false, problem: "provider_quota" };
const open: RelayCall = { ...answered, answered: false };

test.each<[string, RelayCall[], string | undefined]>([
  ["an error that the agent did not retry", [answered, refused], "provider_quota"],
  ["an error that its retry got past", [refused, answered], undefined],
  ["a side call's error after the turn", [answered, { ...refused, purpose: "side" }], undefined],
  ["a reply that took up the turn", [{ ...open, durationMs: 900 }], "provider_stalled"],
  ["a call that had only begun when a slow agent was ended", [open], undefined],
])("whether the provider is at fault: %s", (_name, calls, code) => {
  expect(faultSeenByRelay({ calls, stoppedBy: undefined, route: {}, turnTimeoutMs: 1000 })?.message).toBe(code);
});
