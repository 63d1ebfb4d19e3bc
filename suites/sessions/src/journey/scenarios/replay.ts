import type { Acknowledgement, Actor } from "../driver.ts";
import { askToRun } from "../guarded-command.ts";
import type { Scenario } from "../scenario.ts";
import type { Seat, Trial } from "../trial.ts";

export const replay: Scenario = {
  checkpoints: ["creates_replayed", "sessions_distinct", "decision_replayed"],
  async run(trial) {
    const { cell } = trial;
    const pairs = await cell.checkpoint("creates_replayed", () =>
      trial.forEachActor((actor) => createTwice(trial, actor)),
    );
    const seats = pairs.flat();
    await cell.checkpoint("sessions_distinct", () => {
      if (new Set(seats.map(({ session }) => session.id)).size < seats.length) cell.fail("sessions_not_distinct");
    });
    await cell.checkpoint("decision_replayed", async () => {
      const shellSeat = seats.at(-1) as Seat;
      const { turn, request, happenedOnce } = await askToRun(trial, shellSeat);
      judge(trial, "decision", await turn.decide(request, "allow"), await turn.decide(request, "allow"));
      await turn.finish();
      await happenedOnce();
    });
  },
};

async function createTwice(trial: Trial, actor: Actor): Promise<Seat[]> {
  const workspace = await trial.driver.openWorkspace(actor);
  const seats: Seat[] = [];
  for (const agent of ["files", "shell"] as const) {
    const session = await workspace.openSession(agent);
    if (session.creation === undefined) throw new TypeError("The replay scenario needs a driver with creation.");
    judge(trial, "session", session.creation, await session.creation.repeat());
    seats.push({ workspace, session });
  }
  return seats;
}

function judge({ cell }: Trial, subject: string, first: Acknowledgement, second: Acknowledgement): void {
  if (second.id !== first.id) cell.fail("replay_made_duplicate", { subject });
  if (first.replayed || !second.replayed) cell.fail("replay_marked_wrongly", { subject });
}
