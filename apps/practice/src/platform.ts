import type { Company } from "./records.ts";
import type { Settings } from "./settings.ts";

/** All that a running platform knows. It lives in memory only. */
export interface Platform extends Settings {
  companies: Company[];
  sessions: Set<string>;
  /** Holds each run's workspace while the run lasts. */
  folder: string;
}
