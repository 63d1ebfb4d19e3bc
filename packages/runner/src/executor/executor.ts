import { existsSync } from "node:fs";
import type { Plan, Problem } from "@seatrial/core";
import { problemOf, type SuiteInPlan, UsageError } from "@seatrial/core/catalog";
import { type FixtureEntry, type FixtureHost, FixtureRegistry, tearDown } from "@seatrial/core/fixtures";
import { Attempt, currentAttempt, newTag } from "../attempt/attempt.ts";
import { messagesOf } from "../attempt/errors.ts";
import { Workshop } from "../attempt/workshop.ts";
import type { Installation } from "../installation.ts";
import type { AttemptOrder, ExecutorCalls, Finished, Planned, PlanRequest, Recovery, Send } from "../protocol.ts";
import type { RunState } from "../state/run-state.ts";
import type { CatalogRequest } from "../suites/catalog.ts";
import { planRun } from "../suites/plan.ts";
import { type Survey, surveyCatalog } from "../suites/survey.ts";
import { recover, reloadSuite } from "./recover.ts";

interface OpenSuite {
  loaded: SuiteInPlan;
  host: FixtureHost;
  /** Its campaign-wide fixtures. */
  registry: FixtureRegistry;
}

/** Runs the cells that its supervisor sends, with the suites' code. */
export class Executor implements ExecutorCalls {
  readonly #state: RunState;
  readonly #installation: Installation;
  readonly #send: Send;
  readonly #suites = new Map<string, OpenSuite>();
  readonly #running = new Set<Attempt>();
  /** Entries whose setup ignored its signal and was still running at its teardown. */
  readonly #stragglers: FixtureEntry[] = [];
  readonly #lingering = new Map<string, Promise<void>>();
  readonly #cancelled = new AbortController();
  #planned: SuiteInPlan[] = [];
  #workshop: Workshop | undefined;

  constructor(state: RunState, installation: Installation, send: Send) {
    this.#state = state;
    this.#installation = installation;
    this.#send = send;
  }

  survey(request: CatalogRequest): Promise<Survey> {
    return surveyCatalog(request, this.#installation);
  }

  async plan(request: PlanRequest & Pick<Plan, "source">): Promise<Planned> {
    const { loaded, ...planned } = await planRun(request, this.#installation);
    this.#planned = loaded;
    return planned;
  }

  async open(): Promise<void> {
    const workshop = this.#enterWorkshop();
    for (const reference of workshop.run.suites) {
      const loaded =
        this.#planned.find(({ suite }) => suite.id === reference.id) ??
        (await reloadSuite(reference, workshop.run, this.#installation).catch(explainChange));
      const host = workshop.hostFor(loaded.context, {
        record: ({ findings }) => findings && workshop.note({ type: "findings", findings }),
        debug: (text) => {
          for (const attempt of this.#running) attempt.debug(text);
        },
      });
      const { id: suiteId, fixtures = [] } = loaded.suite;
      const registry = new FixtureRegistry({ fixtures, suiteId, tag: newTag(), signal: this.#cancelled.signal, host });
      this.#suites.set(suiteId, { loaded, host, registry });
    }
  }

  async attempt(order: AttemptOrder): Promise<Finished & { lingers: boolean }> {
    const { loaded, registry } = this.#suiteOf(order.cell.suiteId);
    const attempt = new Attempt(this.#enterWorkshop(), loaded, registry, order);
    this.#running.add(attempt);
    const finished = await attempt.run().finally(() => this.#running.delete(attempt));
    this.#stragglers.push(...attempt.registry.entries.filter((entry) => entry.setup === "running" || !entry.ending));
    const { stillRunning } = attempt;
    const lingers =
      stillRunning !== undefined && Boolean(loaded.suite.locks?.(order.cell.axes, loaded.context)?.length);
    if (lingers) this.#lingering.set(order.cell.id, stillRunning);
    return { ...finished, lingers };
  }

  async awaitReturn(cellId: string): Promise<void> {
    await this.#lingering.get(cellId);
  }

  async cancel({ problem, cellId }: { problem: Problem; cellId?: string }): Promise<void> {
    for (const attempt of this.#running) if ((cellId ?? attempt.cellId) === attempt.cellId) attempt.stop(problem);
    if (cellId === undefined) this.#cancelled.abort();
  }

  async close(): Promise<void> {
    // Such a setup may have made its resource since.
    const stragglers = this.#stragglers.splice(0).filter(({ ending }) => !ending || ending.status === "not_created");
    await tearDown(stragglers, ({ intent }) => this.#suiteOf(intent.suiteId).host);
    await Promise.all([...this.#suites.values()].map(({ registry }) => registry.tearDown()));
    // The executor is ended with KILL, which would drop what is still waiting for the pipe.
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  }

  async recover(request: Recovery): Promise<Finished[]> {
    return this.#state.description ? recover(this.#enterWorkshop(), this.#installation, request) : [];
  }

  async ping(): Promise<void> {}

  /** An error that nothing caught fails the cell that started the work. Without that clue, every running cell. */
  blame(error: unknown): void {
    const origin = currentAttempt.getStore();
    const blamed = (origin ? [origin] : [...this.#running]).filter((attempt) => attempt.blame(error));
    if (blamed.length > 0) return;
    const whose = origin ? `${origin.cellId} left work behind that` : "Code outside any cell";
    const [kind] = messagesOf(error)[0]?.match(/^\w*Error\b/) ?? ["an error"];
    this.#send({ type: "notice", text: `${whose} threw ${kind}. No result is affected.` });
  }

  #suiteOf(suiteId: string): OpenSuite {
    const suite = this.#suites.get(suiteId);
    if (suite === undefined) throw new Error(`Suite ${suiteId} is not open.`);
    return suite;
  }

  #enterWorkshop(): Workshop {
    if (this.#workshop !== undefined) return this.#workshop;
    const run = this.#state.description;
    if (run === undefined) throw new Error("The run has not been described yet.");
    // A teardown in a later process may use the same relative paths as its setup did.
    if (existsSync(run.workFolder)) process.chdir(run.workFolder);
    this.#workshop = new Workshop(this.#state, run, this.#send);
    return this.#workshop;
  }
}

function explainChange(error: unknown): never {
  const { code, subject } = problemOf(error) ?? {};
  if (code !== "suite_changed") throw error;
  throw new UsageError(`The suite ${subject} has changed since this run began. Restore it, or start a new campaign.`);
}
