import type { Actor, AgentSession, SessionVisit } from "../driver.ts";
import { askToRun } from "../guarded-command.ts";
import type { Scenario } from "../scenario.ts";
import type { Seat, Trial } from "../trial.ts";

type OwnedSeat = Seat & { owner: Actor };

export const isolation: Scenario = {
  checkpoints: ["owners_served", "reads_refused", "decisions_refused"],
  async run(trial) {
    const { cell } = trial;
    const seats = await cell.checkpoint("owners_served", () => trial.forEachActor((owner) => seatOwner(trial, owner)));
    await cell.checkpoint("reads_refused", async () => {
      for (const seat of seats) await intrude(trial, seat, (visit) => visit.read());
    });
    await cell.checkpoint("decisions_refused", async () => {
      for (const seat of seats) await guardDecision(trial, seat);
    });
  },
};

/** Without this, a route that answers 404 to everyone would pass as private. */
async function seatOwner(trial: Trial, owner: Actor): Promise<OwnedSeat> {
  const seat = await trial.seat("shell", owner);
  for (const [subject, httpStatus] of Object.entries(await visit(seat.session, owner).read())) {
    if (httpStatus !== 200) trial.cell.fail("owner_not_served", { subject, httpStatus });
  }
  return { ...seat, owner };
}

async function guardDecision(trial: Trial, seat: OwnedSeat): Promise<void> {
  const { turn, request, neverHappened } = await askToRun(trial, seat);
  await intrude(trial, seat, async (visitor) => ({ "permission request": await visitor.allow(request) }));
  const requests = await seat.session.permissionRequests(turn.id);
  if (!requests.some(({ id, isPending }) => id === request.id && isPending)) trial.cell.fail("foreign_decision_taken");
  await turn.decide(request, "deny");
  await turn.finish();
  await neverHappened("effect_after_denial");
}

/** Other tenants go first, as a leak to them is the graver finding. */
async function intrude(
  { cell, driver }: Trial,
  { session, owner }: OwnedSeat,
  attempt: (visit: SessionVisit) => Promise<Record<string, number>>,
): Promise<void> {
  const isColleague = (actor: Actor): boolean => actor.tenantId === owner.tenantId;
  const others = driver.actors.filter((actor) => actor !== owner);
  for (const other of others.toSorted((one, two) => Number(isColleague(one)) - Number(isColleague(two)))) {
    for (const [subject, httpStatus] of Object.entries(await attempt(visit(session, other)))) {
      if (httpStatus === 404) continue;
      const leak = isColleague(other) ? "actor_isolation_broken" : "tenant_isolation_broken";
      cell.fail(httpStatus < 300 ? leak : "foreign_request_not_404", { subject, httpStatus });
    }
  }
}

function visit(session: AgentSession, actor: Actor): SessionVisit {
  if (session.visitAs === undefined) throw new TypeError("The isolation scenario needs a driver with visitAs.");
  return session.visitAs(actor);
}
