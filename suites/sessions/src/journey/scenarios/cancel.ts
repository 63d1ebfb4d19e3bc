import type { Workspace } from "../driver.ts";
import { askToRun, quotedPath } from "../guarded-command.ts";
import type { Scenario } from "../scenario.ts";
import type { Trial } from "../trial.ts";

const PULSE_FILE = "pulse.txt";
/** Two minutes of it. */
const BEATS = 600;
const BYTES_PER_BEAT = ".\n".length;
/** Five beats of the pulse. */
const SILENCE_MS = 1000;
/** A server may take a few seconds to go from TERM to KILL. */
const MAX_LOOKS = 8;

/** A turn that says "cancelled" proves nothing about its command, so the command keeps a pulse in a file. */
export const cancel: Scenario = {
  checkpoints: ["command_running", "turn_cancelled", "command_stopped", "effect_once"],
  async run(trial) {
    const { cell } = trial;
    const { session, workspace, turn, happenedOnce } = await cell.checkpoint("command_running", async () => {
      const seat = await trial.seat("shell");
      const pulse = `seq ${BEATS} | while read beat; do echo . >> ${quotedPath(seat.workspace, PULSE_FILE)}; sleep 0.2; done`;
      const command = await askToRun(trial, seat, pulse);
      await command.turn.decide(command.request, "allow");
      await trial.until("command_not_started", () => seat.workspace.readFile(PULSE_FILE));
      await command.happenedOnce();
      return command;
    });
    await cell.checkpoint("turn_cancelled", async () => {
      await session.cancel(turn.id);
      await turn.finish("cancelled");
    });
    await cell.checkpoint("command_stopped", () => awaitSilence(trial, workspace));
    await cell.checkpoint("effect_once", () => happenedOnce({ effect_repeated: "effect_replayed_after_cancel" }));
  },
};

async function awaitSilence(trial: Trial, workspace: Workspace): Promise<void> {
  const beats = async (): Promise<number> => ((await workspace.readFile(PULSE_FILE))?.length ?? 0) / BYTES_PER_BEAT;
  for (let look = 0; look < MAX_LOOKS; look++) {
    const before = await beats();
    // A command that was left to reach its own end is silent too.
    if (before >= BEATS) break;
    await trial.pause(SILENCE_MS);
    if ((await beats()) === before) return;
  }
  trial.cell.fail("command_survived_cancel");
}
