import type { Trial } from "./trial.ts";

export interface Scenario {
  checkpoints: readonly string[];
  run(trial: Trial): Promise<void>;
}
