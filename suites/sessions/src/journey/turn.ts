import { checkFeed } from "@seatrial/oracle";
import type { Acknowledgement, AgentSession, Decision, PermissionRequest, SessionEvent } from "./driver.ts";
import type { Trial } from "./trial.ts";

/** One prompt, followed to its end. */
export class Turn {
  readonly id: string;
  readonly #trial: Trial;
  readonly #session: AgentSession;
  readonly #seenRequests = new Set<string>();
  readonly #decisions: Acknowledgement[] = [];

  static async start(trial: Trial, session: AgentSession, prompt: string): Promise<Turn> {
    const id = await session.prompt(prompt);
    trial.cell.record({ runIds: [id] });
    return new Turn(trial, session, id);
  }

  private constructor(trial: Trial, session: AgentSession, id: string) {
    this.#trial = trial;
    this.#session = session;
    this.id = id;
  }

  /** Waits for a request that has not been handed out yet. Gives `undefined` if the turn ends without one. */
  async nextRequest(): Promise<PermissionRequest | undefined> {
    const { request } = await this.#trial.until("turn_timed_out", async () => {
      const ending = (await this.#session.feed()).find((event) => this.isEndedBy(event))?.ending;
      if (ending === "failed") this.#trial.cell.fail("turn_failed");
      const requests = await this.#session.permissionRequests(this.id);
      const unseen = requests.find(({ id }) => !this.#seenRequests.has(id));
      return (unseen ?? ending) && { request: unseen };
    });
    if (request) this.#seenRequests.add(request.id);
    return request;
  }

  async decide(request: PermissionRequest, decision: Decision): Promise<Acknowledgement> {
    this.#trial.note("decisions", decision);
    const acknowledgement = await this.#session.decide(request, decision);
    this.#decisions.push(acknowledgement);
    return acknowledgement;
  }

  /** Waits for the end with no further request, judges the session's feed, and gives this turn's events. */
  async finish(expected: "completed" | "cancelled" = "completed"): Promise<SessionEvent[]> {
    const trial = this.#trial;
    if (await this.nextRequest()) trial.cell.fail("permission_request_extra");
    await trial.pause();
    const feed = await this.#session.feed();
    trial.hold(checkFeed(feed, this.#session.id));
    const ending = feed.find((event) => this.isEndedBy(event))?.ending;
    if (ending !== expected) trial.cell.fail(`turn_not_${expected}`);
    for (const decision of this.#decisions) await this.#confirm(decision);
    return feed.filter((event) => event.turnId === this.id);
  }

  isEndedBy(event: SessionEvent): boolean {
    return event.turnId === this.id && event.terminal === true;
  }

  #confirm(decision: Acknowledgement): Promise<true> {
    return this.#trial.until("decision_not_completed", async () => {
      const status = (await decision.status?.()) ?? "completed";
      if (status === "failed") this.#trial.cell.fail("decision_not_completed");
      return status === "completed";
    });
  }
}
