export type { Verdict } from "./artifact.ts";
export { type Challenge, type ChallengeTurn, createChallenge } from "./challenge.ts";
