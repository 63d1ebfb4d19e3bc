import type { PlannedCell } from "../campaign/plan-schema.ts";
import type { CodeCatalog } from "../common/codes.ts";
import type { Awaitable } from "../common/deadline.ts";
import type { AnyFixture } from "../fixtures/fixture.ts";
import type { Cell, SuiteContext } from "./cell.ts";

export type Axes = PlannedCell["axes"];
export type Matrix = Record<string, readonly Axes[string][]>;
type AxesOf<Of extends Matrix> = { [Name in keyof Of]: Of[Name][number] };

// Methods' types, so that a suite with its own axes and options is still an `AnySuite`.
export type FromContext<Value, Options> = { get(context: SuiteContext<Options>): Value }["get"];
type FromAxes<Value, CellAxes, Options> = { get(axes: CellAxes, context: SuiteContext<Options>): Value }["get"];

/**
 * What a cell needs, for dry runs, `doctor` and workers. `settings` names the config fields that it needs and lacks.
 * `install` is the command that gets its `commands`. `unbounded` says in words what its budget cannot limit.
 */
export type Requirements = PlannedCell["requires"];

/** The part of a zod schema that Seatrial uses. */
export interface OptionsSchema<Options> {
  safeParse(
    value: unknown,
    settings?: object,
  ):
    | { success: true; data: Options }
    | { success: false; error: { issues: readonly { path: readonly PropertyKey[]; message: string }[] } };
}

export interface Suite<Of extends Matrix = Matrix, Options = unknown, Checkpoint extends string = string> {
  id: string;
  description?: string;
  /** Checks `suites.<id>` of the config. */
  options?: OptionsSchema<Options>;
  /** Without one, the suite is a single cell. */
  matrix?: Of | FromContext<Of, Options>;
  /** The reason why a combination cannot be tested. It then shows as a gap. */
  unsupported?(axes: AxesOf<Of>, context: SuiteContext<Options>): string | undefined;
  /** What the suite leaves untested outside its matrix: a short name, and the reason. */
  gaps?: Record<string, string> | FromContext<Record<string, string>, Options>;
  checkpoints: readonly Checkpoint[] | FromAxes<readonly Checkpoint[], AxesOf<Of>, Options>;
  /** Every fixture that `run` uses, so that a later process can find its teardown. */
  fixtures?: readonly AnyFixture[];
  /** The meaning and the next step of each code that the suite fails or blocks with. */
  codes?: CodeCatalog;
  /** For each cell: 30 minutes by default. */
  timeoutMs?: number;
  /** How many of its cells may run side by side: 1 by default. */
  concurrency?: number;
  /** Cells that share a name never overlap. A name that starts with `local:` binds only its own host. */
  locks?(axes: AxesOf<Of>, context: SuiteContext<Options>): readonly string[];
  requires?(axes: AxesOf<Of>, context: SuiteContext<Options>): Requirements;
  /** Live cells cost money: each reserves `budgetCents`, and the suite is left out of `--all`. */
  paid?: boolean;
  rehearsable?: boolean;
  /** Left out of `--all`. */
  explicit?: boolean;
  /** Runs before a campaign that selects the suite. Throw a `UsageError` for a config that cannot work at all. */
  checkConfig?(context: SuiteContext<Options>): void;
  run(cell: Cell<AxesOf<Of>, Options, Checkpoint>): Awaitable<void>;
  /** For `seatrial login`: signs in to the target ahead of a run. The cell has no axes and declares no checkpoints. */
  login?(cell: Cell<unknown, Options, never>): Awaitable<void>;
  /** For `seatrial doctor`: blocks unless an attached target is the expected one. It must spend nothing. */
  checkTarget?(cell: Cell<unknown, Options, never>): Awaitable<void>;
}

/** A suite as the runner sees it, whatever its axes and options. */
export type AnySuite = Suite;

/** Only adds types: a plain object works too. */
export function defineSuite<const Of extends Matrix, Options = unknown, const Checkpoint extends string = string>(
  suite: Suite<Of, Options, Checkpoint>,
): Suite<Of, Options, Checkpoint> {
  return suite;
}
