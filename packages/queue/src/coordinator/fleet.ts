import type { Plan, PlannedCell } from "@seatrial/core";
import type { Offer } from "../messages.ts";
import type { Roster } from "../store/roster.ts";
import { isLocalLock } from "./limits.ts";

/** A worker that takes cells. */
export interface Member {
  id: string;
  offer: Offer;
  /** The slots that other campaigns are using. */
  busyElsewhere: number;
  /** It has said that it cannot run this campaign. */
  isUnfit: boolean;
}

/** `silent`: not heard for as long as its lease, or unknown to the store. */
export type WorkerState = "serving" | "closing" | "silent";

/** Why no worker can serve a cell. The higher its rank, the nearer a worker came. */
export interface Misfit {
  rank: number;
  reason: string;
  lacksSecret?: boolean;
}

/** The workers, as one campaign sees them. */
export class Fleet {
  members: Member[] = [];
  readonly #plan: Pick<Plan, "campaignId" | "rehearsal" | "suites">;
  readonly #known = new Map<string, Member>();
  #states = new Map<string, WorkerState>();

  constructor(plan: Pick<Plan, "campaignId" | "rehearsal" | "suites">) {
    this.#plan = plan;
  }

  async refresh(roster: Pick<Roster, "beats" | "offerOf">): Promise<void> {
    const beats = [...(await roster.beats())];
    const states = new Map<string, WorkerState>(
      beats.map(([id, beat]) => [id, beat.ageMs > beat.leaseMs ? "silent" : beat.state]),
    );
    const serving = beats.filter(([id]) => states.get(id) === "serving");
    await Promise.all(
      serving.map(async ([id]) => {
        const offer = this.#known.has(id) ? undefined : await roster.offerOf(id);
        if (offer) this.#known.set(id, { id, offer, busyElsewhere: 0, isUnfit: false });
      }),
    );
    this.#states = states;
    this.members = serving.flatMap(([id, { busy }]) => {
      const member = this.#known.get(id);
      const others = Object.entries(busy).filter(([campaignId]) => campaignId !== this.#plan.campaignId);
      return member ? Object.assign(member, { busyElsewhere: others.reduce((sum, [, count]) => sum + count, 0) }) : [];
    });
  }

  stateOf(workerId: string): WorkerState {
    return this.#states.get(workerId) ?? "silent";
  }

  /** Those that the store still lists. */
  silentIds(): string[] {
    return [...this.#states.keys()].filter((id) => this.stateOf(id) === "silent");
  }

  /** A busy worker is passed over until the next refresh, an unfit one for good. */
  noteDeclined(workerId: string, reason: "busy" | "unfit"): void {
    const member = this.#known.get(workerId);
    if (member && reason === "busy") member.busyElsewhere = member.offer.slots;
    if (member && reason === "unfit") member.isUnfit = true;
  }

  suiteOf({ offer }: Member, { suiteId }: PlannedCell): Offer["suites"][number] | undefined {
    return offer.suites.find(({ id, rehearsal }) => id === suiteId && rehearsal === this.#plan.rehearsal);
  }

  /** `undefined` if some worker can serve the cell, now or once it has a free slot. */
  nearestMisfit(cell: PlannedCell): Misfit | undefined {
    let nearest: Misfit = { rank: 0, reason: "no worker is running" };
    for (const member of this.members) {
      const misfit = this.misfit(member, cell);
      if (misfit === undefined) return undefined;
      if (misfit.rank > nearest.rank) nearest = misfit;
    }
    return nearest;
  }

  /** A worker has its own config, which must not let the cell do more than the scheduler has allowed for. */
  misfit(member: Member, cell: PlannedCell): Misfit | undefined {
    const { suiteId } = cell;
    const suite = this.suiteOf(member, cell);
    const worker = `the worker ${member.id}`;
    if (suite === undefined)
      return { rank: 1, reason: `no worker ${this.#plan.rehearsal ? "rehearses" : "serves"} the suite ${suiteId}` };
    if (suite.definitionHash !== this.#plan.suites.find(({ id }) => id === suiteId)?.definitionHash) {
      return { rank: 2, reason: `${worker} has a different definition of the suite ${suiteId}` };
    }
    const served = Object.hasOwn(suite.cells, cell.id) ? suite.cells[cell.id] : undefined;
    if (served === undefined) return { rank: 3, reason: `the config of ${worker} has no such cell` };
    if (member.isUnfit) return { rank: 4, reason: `${worker} refused the campaign, and its output says why` };
    if (served.budgetCents > cell.budgetCents)
      return { rank: 5, reason: `the config of ${worker} has a higher budgetCents` };
    const lock = served.locks.find((name) => !isLocalLock(name) && !cell.locks.includes(name));
    if (lock !== undefined)
      return { rank: 5, reason: `${worker} needs the lock ${lock}, which this config does not give` };
    if (served.lacks.length === 0) return undefined;
    const lacksSecret = served.lacks.some((lack) => lack.startsWith("the secret "));
    return { rank: 6, reason: `${worker} lacks ${served.lacks.join(", ")}`, lacksSecret };
  }
}
