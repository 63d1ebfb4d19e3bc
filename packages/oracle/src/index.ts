export type { Verdict } from "./artifact.ts";
export { type Challenge, type ChallengeTurn, createChallenge } from "./challenge.ts";
export type { CodedVerdict } from "./coded-verdict.ts";
export { type Content, checkNever, checkOnce, checkSentinel } from "./effects.ts";
export { checkFeed, checkResume, type FeedEvent } from "./events.ts";
export { checkReceipts, type Ledger, type LedgerEntry } from "./receipts.ts";
