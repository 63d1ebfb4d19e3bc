import type { AttemptResult } from "@seatrial/core/campaign";
import { formatNumber, joinWords, oneLine, plural, type Status, shortHash } from "../words.ts";
import { targetIdentity } from "./build.ts";
import type { Cell } from "./cells.ts";
import type { Report } from "./report.ts";

export interface Verdict {
  qualified: boolean;
  /** A sentence for each thing that stands in the way, the weightiest first. */
  reasons: string[];
  /** The same reasons as stable codes, such as `rehearsal` or `mixed_source`. */
  codes: string[];
  /** The verdict and its main reason. */
  sentence: string;
}

type Facts = Omit<Report, "verdict">;
type Reason = [code: string, clause: string];

const SHORTFALLS: [Status, one: string, many: string][] = [
  ["failed", "failed", "failed"],
  ["invalid", "has invalid evidence", "have invalid evidence"],
  ["interrupted", "was interrupted", "were interrupted"],
  ["blocked", "is blocked", "are blocked"],
  ["not_run", "was not run", "were not run"],
  ["not_selected", "was not selected", "were not selected"],
];

export function judge(facts: Facts): Verdict {
  const required = facts.cells.filter((cell) => cell.required);
  const passes = required.flatMap((cell) => (cell.status === "passed" && cell.result) || []);
  // That a run was a rehearsal says more than that it left some cells out, and less than that a cell failed.
  const isOnlyPartial = required.every(({ status }) => status === "passed" || status === "not_selected");
  const found = [
    ...evidenceReasons(facts),
    ...(isOnlyPartial ? [] : cellReasons(required)),
    ...cleanupReasons(facts),
    ...rehearsalReasons(facts, required),
    ...(isOnlyPartial ? cellReasons(required) : []),
    ...sourceReasons(passes),
    ...[...Map.groupBy(passes, (pass) => pass.suiteId)].flatMap(([suiteId, ofSuite]) => [
      ...suiteReasons(suiteId, ofSuite),
    ]),
  ];
  const all = required.length === 1 ? "the one required cell" : `all ${formatNumber(required.length)} required cells`;
  const revision = shortHash(oneLine(passes[0]?.source.revision ?? "", 100));
  return {
    qualified: found.length === 0,
    reasons: found.map(([, clause]) => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`),
    codes: found.map(([code]) => code),
    sentence: found[0] ? `Not qualified: ${found[0][1]}.` : `Qualified: ${all} passed live on revision ${revision}.`,
  };
}

function* evidenceReasons({ invalid, campaigns }: Facts): Generator<Reason> {
  if (invalid > 0) yield ["evidence_invalid", `the evidence is damaged or was edited, in ${plural(invalid, "place")}`];
  if (campaigns.some((campaign) => campaign.sealSha256 === undefined)) {
    yield ["not_sealed", "the evidence is not sealed, so the run is still going or was cut off"];
  }
}

function* cellReasons(required: Cell[]): Generator<Reason> {
  if (required.length === 0) yield ["nothing_required", "no cell is required, so nothing was proved"];
  const byStatus = Map.groupBy(required, (cell) => cell.status);
  const parts = SHORTFALLS.flatMap(([status, one, many]) => {
    const count = byStatus.get(status)?.length;
    return count ? `${formatNumber(count)} ${count === 1 ? one : many}` : [];
  });
  if (parts.length > 0) {
    yield ["required_not_passed", `of ${plural(required.length, "required cell")}, ${joinWords(parts)}`];
  }
  const listed = byStatus.get("passed")?.filter((cell) => cell.expectedFailure).length;
  if (listed) yield ["unexpected_pass", `expectedFailures lists ${plural(listed, "required cell")} that passed`];
}

function* cleanupReasons({ leftovers }: Facts): Generator<Reason> {
  if (leftovers.length > 0) {
    yield ["not_cleaned_up", `the cleanup of ${plural(leftovers.length, "campaign-wide fixture")} did not finish`];
  }
}

function* rehearsalReasons({ rehearsal }: Facts, required: Cell[]): Generator<Reason> {
  const rehearsed = required.filter((cell) => cell.current?.rehearsal).length;
  if (rehearsal) yield ["rehearsal", "this is a rehearsal, with a scripted model and made-up keys"];
  else if (rehearsed > 0) yield ["rehearsal", `there is only a rehearsal of ${plural(rehearsed, "required cell")}`];
}

function* sourceReasons(passes: AttemptResult[]): Generator<Reason> {
  const revisions = new Set(passes.map((pass) => pass.source.revision));
  if (revisions.delete(null))
    yield ["source_unknown", "the source revision is unknown, as the run was not in a git repository"];
  if (revisions.size > 1) yield ["mixed_source", `the passes are mixed, from ${revisions.size} source revisions`];
  if (passes.some((pass) => pass.source.dirty)) yield ["source_dirty", "the source had uncommitted changes"];
}

/** Each suite has its own definition and its own targets. One that records no target is judged on its source alone. */
function* suiteReasons(suiteId: string, passes: AttemptResult[]): Generator<Reason> {
  const suite = oneLine(suiteId, 100);
  const definitions = new Set(passes.map((pass) => pass.definitionHash)).size;
  if (definitions > 1)
    yield ["mixed_definition", `the passes of ${suite} are mixed, from ${definitions} suite definitions`];

  const targets = passes.flatMap(({ target }) => target ?? []);
  const isKnowable = targets.some((target) => target.mode === "attach" || target.name || targetIdentity(target));
  if (isKnowable && passes.some(({ target }) => !target || targetIdentity(target) === undefined)) {
    yield ["target_unknown", `the target of ${suite} gave neither a revision nor a version`];
  }
  for (const ofKind of Map.groupBy(targets, (target) => target.name).values()) {
    const identities = new Set(ofKind.flatMap((target) => targetIdentity(target) ?? [])).size;
    if (identities > 1)
      yield ["mixed_target", `the passes of ${suite} are mixed, from ${identities} target identities`];
  }
}
