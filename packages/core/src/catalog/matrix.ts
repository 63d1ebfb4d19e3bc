import { inspect } from "node:util";
import type { Gap, PlannedCell, PlannedSuite } from "../campaign/plan-schema.ts";
import { isUsageError, UsageError } from "../common/errors.ts";
import { type FieldRules, fieldProblems, isNameList, isRecord, RULES } from "../common/fields.ts";
import type { SuiteContext } from "./cell.ts";
import { CHECKPOINTS_RULE, isCheckpointList } from "./check-suite.ts";
import { ID_PART_RULE, isIdPart } from "./id.ts";
import type { AnySuite, Axes, Matrix, Requirements } from "./suite.ts";

const MAX_COMBINATIONS = 1_000_000;

const REQUIREMENT_FIELDS: FieldRules<Requirements> = {
  secrets: RULES.names,
  commands: RULES.names,
  install: RULES.text,
  attended: RULES.flag,
  browser: RULES.flag,
  unbounded: RULES.names,
  settings: RULES.names,
};

export type SuiteCell = Pick<PlannedCell, "id" | "suiteId" | "axes" | "locks" | "requires">;

export interface Expansion {
  axes: PlannedSuite["axes"];
  cells: SuiteCell[];
  gaps: Gap[];
}

/** Every combination of a suite's matrix, as a cell or as a gap. The last axis varies fastest. */
export function expandSuite(suite: AnySuite, context: SuiteContext): Expansion {
  try {
    return expand(suite, context);
  } catch (error) {
    const reason = isUsageError(error) ? error.message : `a function that describes its cells threw ${error}`;
    throw new UsageError(`Suite ${suite.id}: ${reason}`);
  }
}

export function expandSuites(suites: readonly { suite: AnySuite; context: SuiteContext }[]): Omit<Expansion, "axes"> {
  return joinExpansions(suites.map(({ suite, context }) => expandSuite(suite, context)));
}

export function joinExpansions(expansions: readonly Expansion[]): Omit<Expansion, "axes"> {
  return { cells: expansions.flatMap(({ cells }) => cells), gaps: expansions.flatMap(({ gaps }) => gaps) };
}

export function checkpointsOf(suite: AnySuite, axes: Axes, context: SuiteContext): readonly string[] {
  return typeof suite.checkpoints === "function" ? suite.checkpoints(axes, context) : suite.checkpoints;
}

function expand(suite: AnySuite, context: SuiteContext): Expansion {
  const matrix = typeof suite.matrix === "function" ? suite.matrix(context) : (suite.matrix ?? {});
  const axes = checkAxes(checkRecord("matrix", matrix));
  const cells: SuiteCell[] = [];
  const gaps: Gap[] = [];
  for (const combination of combinationsOf(axes)) {
    const id = [suite.id, ...axes.map(({ name }) => combination[name])].join("/");
    const place = { id, suiteId: suite.id, axes: combination };
    const reason = suite.unsupported?.(combination, context);
    if (!reason) cells.push({ ...place, ...describeCell(suite, combination, context) });
    else if (typeof reason === "string") gaps.push({ ...place, reason });
    else throw new UsageError("unsupported() must return the reason as a string, or undefined.");
  }
  const named = typeof suite.gaps === "function" ? suite.gaps(context) : (suite.gaps ?? {});
  for (const [name, reason] of Object.entries(checkRecord("gaps", named))) {
    gaps.push({ id: `${suite.id}/${name}`, suiteId: suite.id, reason: String(reason) });
  }
  return { axes, cells, gaps };
}

/** A promise has no fields, so it would pass for an empty object. */
function checkRecord<Given>(field: string, given: Given): Given & Record<string, unknown> {
  if (isRecord(given) && !(given instanceof Promise)) return given;
  throw new UsageError(`${field} must give an object, and cannot be async. Use await at the top of the file instead.`);
}

function checkAxes(matrix: Matrix): Expansion["axes"] {
  const axes = Object.entries(matrix).map(([name, values]) => {
    if (!Array.isArray(values) || values.length === 0) {
      throw new UsageError(`matrix.${name} must be a list of at least one value.`);
    }
    const seen = new Set<string>();
    for (const value of values) {
      const isScalar = typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
      if (!isScalar || !isIdPart(String(value))) {
        throw new UsageError(
          `matrix.${name} has ${inspect(value)}, which cannot be part of a cell id. Use ${ID_PART_RULE}.`,
        );
      }
      // Some file systems ignore case, and two such cells would share a folder there.
      const folded = String(value).toLowerCase();
      if (seen.has(folded)) throw new UsageError(`matrix.${name} has "${value}" twice. Remove one.`);
      seen.add(folded);
    }
    return { name, values: [...values] };
  });
  const size = axes.reduce((product, axis) => product * axis.values.length, 1);
  if (size > MAX_COMBINATIONS) {
    throw new UsageError(`matrix has ${size} combinations, and the limit is ${MAX_COMBINATIONS}. Split the suite.`);
  }
  return axes;
}

function combinationsOf(axes: Expansion["axes"]): Axes[] {
  let combinations: Axes[] = [{}];
  for (const { name, values } of axes) {
    combinations = combinations.flatMap((partial) => values.map((value) => ({ ...partial, [name]: value })));
  }
  return combinations;
}

function describeCell(suite: AnySuite, axes: Axes, context: SuiteContext): Pick<SuiteCell, "locks" | "requires"> {
  if (!isCheckpointList(checkpointsOf(suite, axes, context))) {
    throw new UsageError(`checkpoints() must return ${CHECKPOINTS_RULE}.`);
  }
  const locks = suite.locks?.(axes, context) ?? [];
  if (!isNameList(locks)) throw new UsageError("locks() must return a list of strings.");
  const requires = checkRecord("requires()", suite.requires?.(axes, context) ?? {});
  const [problem] = fieldProblems(requires, REQUIREMENT_FIELDS);
  if (problem !== undefined) throw new UsageError(`requires() ${problem}`);
  // There is one person at the keyboard.
  return { locks: [...new Set([...locks, ...(requires.attended ? ["local:person"] : [])])], requires };
}
