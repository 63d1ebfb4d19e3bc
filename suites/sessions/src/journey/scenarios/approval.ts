import type { Decision } from "../driver.ts";
import { askToRun, type GuardedCommand } from "../guarded-command.ts";
import type { Scenario } from "../scenario.ts";

export const allow: Scenario = deciding("allow", "effect_once", (command) => command.happenedOnce());
export const deny: Scenario = deciding("deny", "effect_never", (command) =>
  command.neverHappened("effect_after_denial"),
);

function deciding(decision: Decision, checkpoint: string, check: (command: GuardedCommand) => Promise<void>): Scenario {
  return {
    checkpoints: ["permission_requested", "turn_completed", checkpoint],
    async run(trial) {
      const { cell } = trial;
      const command = await cell.checkpoint("permission_requested", async () =>
        askToRun(trial, await trial.seat("shell")),
      );
      await cell.checkpoint("turn_completed", async () => {
        await command.turn.decide(command.request, decision);
        await command.turn.finish();
      });
      await cell.checkpoint(checkpoint, () => check(command));
    },
  };
}
