import type { AttemptResult, CheckpointResult, Facts, Problem, Resource, Wait } from "@seatrial/core";
import type { AttemptStart, AttemptStep } from "../state/records.ts";
import { isUnremoved } from "../state/resources.ts";
import type { RunDescription } from "../state/run-state.ts";

/** Folds an attempt's steps into its result, the same way live and from a journal. */
export class AttemptHistory {
  readonly start: AttemptStart;
  readonly checkpoints: Map<string, CheckpointResult>;
  /** The checkpoints that are running, innermost last. */
  readonly open = new Set<string>();
  /** The first one stands, as later ones tend to be its effects. */
  problem: (Problem & { checkpoint?: string }) | undefined;
  readonly #waits = new Map<number, Wait>();
  readonly #facts: Record<string, unknown> = {};
  #lastMs = 0;

  constructor(start: AttemptStart) {
    this.start = start;
    this.checkpoints = new Map(start.checkpoints.map((name) => [name, { name, status: "not_reached", durationMs: 0 }]));
  }

  apply(step: AttemptStep, atMs: number): void {
    this.#lastMs = atMs;
    if (step.type === "checkpoint") {
      const { name } = step.checkpoint;
      this.checkpoints.set(name, step.checkpoint);
      if (step.isOpen) this.open.add(name);
      else this.open.delete(name);
    } else if (step.type === "wait") {
      this.#waits.set(step.wait.startMs, step.wait);
    } else if (step.type === "facts") {
      this.#addFacts(step.facts);
    } else if (this.problem === undefined || step.problem.failureClass === "secret_leak") {
      this.problem = { checkpoint: [...this.open].at(-1), ...step.problem };
    }
  }

  get lastMs(): number {
    return this.#lastMs;
  }

  /** The fields that a suite or a target had a hand in go through `redact`. */
  toResult(
    run: RunDescription,
    { resources, durationMs }: { resources: Resource[]; durationMs: number },
    redact: <Fields extends Partial<AttemptResult>>(fields: Fields) => Fields,
  ): AttemptResult {
    const { cell, attempt, startedAt } = this.start;
    const unremoved = resources.findLast(isUnremoved);
    const { subject, ...verdict } = this.#verdict(unremoved);
    const waits = [...this.#waits.values()];
    const isRetained = resources.some(({ status }) => status === "retained");
    return {
      schema: "seatrial.result",
      version: 1,
      campaignId: run.campaignId,
      cellId: cell.id,
      suiteId: cell.suiteId,
      axes: cell.axes,
      attempt,
      ...verdict,
      cleanup: unremoved ? "failed" : isRetained ? "retained" : "passed",
      checkpoints: [...this.checkpoints.values()].map((checkpoint) => this.#closed(checkpoint)),
      rehearsal: run.rehearsal,
      assisted: waits.length > 0,
      source: run.source,
      definitionHash: run.suites.find(({ id }) => id === cell.suiteId)?.definitionHash ?? "",
      startedAt,
      durationMs,
      waits,
      ...redact({ subject, resources, ...(this.#facts as Facts) }),
    };
  }

  #verdict(unremoved: Resource | undefined): Pick<AttemptResult, "outcome" | "subject"> & Partial<AttemptResult> {
    const { problem } = this;
    if (problem?.outcome === "failed" || problem?.outcome === "interrupted") return problem;
    if (unremoved === undefined) return problem ?? { outcome: "passed" };
    const { code, fixture, subject = fixture, position } = unremoved;
    return { outcome: "failed", failureClass: "cleanup_failure", code, subject, position };
  }

  /** A checkpoint that never ended has failed if the attempt has. If that was only stopped, nothing is known of it. */
  #closed(checkpoint: CheckpointResult): CheckpointResult {
    if (!this.open.has(checkpoint.name)) return checkpoint;
    const status = this.problem?.outcome === "failed" ? "failed" : "not_reached";
    return { ...checkpoint, status, durationMs: Math.max(0, this.#lastMs - (checkpoint.startMs ?? 0)) };
  }

  #addFacts(facts: Facts): void {
    for (const [name, value] of Object.entries(facts)) {
      const known = this.#facts[name];
      if (Array.isArray(value)) this.#facts[name] = [...new Set([...((known as unknown[]) ?? []), ...value])];
      else if (name === "details") this.#facts[name] = { ...(known as object), ...(value as object) };
      else if (value !== undefined) this.#facts[name] = value;
    }
  }
}
