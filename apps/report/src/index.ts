export { checkSigningKey, finishCampaign } from "./finish.ts";
export type { Verdict } from "./model/verdict.ts";
export type { Written } from "./write.ts";
