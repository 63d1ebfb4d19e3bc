import type { Cell, CheckpointResult, SignIn, SuiteServices, Wait } from "@seatrial/core";
import { WAIT_KINDS } from "@seatrial/core/campaign";
import { type Awaitable, CellBlocked, CellFailure, oneOf, problemOf, withDeadline } from "@seatrial/core/catalog";
import { EvidenceError } from "@seatrial/evidence";
import type { Attempt } from "./attempt.ts";

/** The object that a suite's `run` is given. */
export function createCell(attempt: Attempt, services: SuiteServices): Cell {
  const { cell, attempt: number, tag } = attempt.history.start;
  const { signal, registry } = attempt;
  const unlessStopped = async <Value>(step: () => Promise<Value>): Promise<Value> => {
    attempt.throwIfStopped();
    return step();
  };
  // A mistake in the call itself counts as well, even if the suite catches it.
  const raise = (makeError: () => Error): never => {
    try {
      throw makeError();
    } catch (error) {
      return attempt.raise(error);
    }
  };
  return {
    ...services,
    id: cell.id,
    axes: cell.axes,
    attempt: number,
    tag,
    signal,
    secret: (name, options) => unlessStopped(() => services.secret(name, options)),
    use: (fixture) => unlessStopped(() => registry.use(fixture)),
    create: (fixture, input) => unlessStopped(() => registry.create(fixture, input)),
    checkpoint: (name, check) => runCheckpoint(attempt, name, check),
    attach: (name, content, options) => attempt.track(attach(attempt, name, content, options)),
    signIn: (request, wait) => signIn(attempt, services, request, wait),
    fail: (code, details) => raise(() => new CellFailure(code, details)),
    block: (outcome, code, details) => raise(() => new CellBlocked(outcome, code, details)),
  };
}

async function runCheckpoint<Value>(attempt: Attempt, name: string, check: () => Awaitable<Value>): Promise<Value> {
  attempt.throwIfStopped();
  const declared = attempt.history.checkpoints.get(name);
  if (declared === undefined || declared.startMs !== undefined) {
    const code = declared === undefined ? "checkpoint_undeclared" : "checkpoint_repeated";
    attempt.raise(new CellFailure(code, { failureClass: "infrastructure", subject: String(name) }));
  }
  const startMs = attempt.elapsedMs();
  const mark = (status: CheckpointResult["status"], isOpen = false): void => {
    // Once the attempt is stopped, a late answer changes nothing.
    if (attempt.signal.aborted) return;
    attempt.step({
      type: "checkpoint",
      isOpen,
      checkpoint: { name, status, startMs, durationMs: attempt.elapsedMs() - startMs },
    });
  };

  mark("not_reached", true);
  attempt.workshop.send({ type: "checkpoint", cellId: attempt.history.start.cell.id, name });
  try {
    const value = await check();
    refuseNegative(value);
    mark("passed");
    return value;
  } catch (error) {
    attempt.noteError(error);
    mark((problemOf(error)?.outcome ?? "failed") === "failed" ? "failed" : "not_reached");
    throw error;
  }
}

/** `checkpoint("artifact", () => task.verify(bytes))` reads like a check, so it must be one. */
function refuseNegative(value: unknown): void {
  const verdict = value as { ok?: unknown; problems?: unknown } | undefined;
  if (value !== false && verdict?.ok !== false) return;
  throw new CellFailure("checkpoint_returned_false", { cause: verdict?.problems });
}

async function attach(attempt: Attempt, ...file: Parameters<Cell["attach"]>): Promise<void> {
  // After a stop, a `finally` block may still attach what explains it.
  if (attempt.isOver) attempt.signal.throwIfAborted();
  try {
    await attempt.stage.add(...file);
  } catch (error) {
    if (!(error instanceof EvidenceError)) throw error;
    throw new CellFailure(error.code, { failureClass: "infrastructure", subject: String(file[0]), cause: error });
  }
}

async function signIn<Value>(
  attempt: Attempt,
  { config: { browser } }: SuiteServices,
  { kind, where }: SignIn,
  wait: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  attempt.signal.throwIfAborted();
  oneOf("A sign-in's kind", WAIT_KINDS, kind);
  if (!browser.headed) attempt.raise(new CellBlocked("awaiting_user", "sign_in_needs_person"));
  const { send, redactor } = attempt.workshop;
  const cellId = attempt.history.start.cell.id;
  const startMs = attempt.elapsedMs();
  const mark = (outcome: Wait["outcome"]): void =>
    attempt.step({ type: "wait", wait: { kind, outcome, startMs, durationMs: attempt.elapsedMs() - startMs } });

  const who = browser.accountAlias === undefined ? "" : ` as ${browser.accountAlias}`;
  mark("abandoned");
  attempt.isSigningIn = true;
  send({ type: "sign_in", cellId, instruction: redactor.text(`Sign in${who}: ${where}`) });
  try {
    const bound = { timeoutMs: browser.loginTimeoutMs, signal: attempt.signal, code: "sign_in_timed_out" };
    const value = await withDeadline(bound, wait);
    mark("completed");
    return value;
  } catch (error) {
    const hasTimedOut = problemOf(error)?.code === "sign_in_timed_out";
    mark(hasTimedOut ? "timed_out" : "abandoned");
    // A suite may wrap this error or quote it later, so the attempt's messages stay off for good.
    attempt.withholdsMessages = true;
    return attempt.raise(hasTimedOut ? new CellBlocked("awaiting_user", "sign_in_timed_out") : error);
  } finally {
    attempt.isSigningIn = false;
    send({ type: "sign_in", cellId, instruction: undefined });
  }
}
