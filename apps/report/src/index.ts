export { type CellDiff, type Diff, diff } from "./diff.ts";
export { newestCampaign } from "./find.ts";
export { checkSigningKey, finishCampaign } from "./finish.ts";
export { merge } from "./merge.ts";
export type { Verdict } from "./model/verdict.ts";
export { type Regenerated, regenerate } from "./regenerate.ts";
export { type Verification, verify } from "./verify.ts";
export type { Written } from "./write.ts";
