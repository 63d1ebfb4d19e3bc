import type { VNode } from "preact";
import type { Row } from "../dashboard/data.ts";
import { formatNumber, STATUS_LABELS, STATUSES } from "../words.ts";
import { overview } from "./data.ts";
import { axisFilters } from "./filter.ts";
import { Icon } from "./parts.tsx";
import { change, FILTERS, listIn, type View, withoutFilters } from "./view.ts";

const presentStatuses = STATUSES.filter((status) => overview.rows.some((row) => row.status === status));
const flags = Object.entries({
  required: overview.rows.some((row) => row.optional && row.status !== "unsupported") && "Required only",
  flaky: overview.rows.some((row) => row.flaky) && "Flaky only",
}).filter(([, label]) => label);

/** The status chips are also the matrix's legend. */
export function Filters({ view, rows }: { view: View; rows: Row[] }): VNode {
  const byStatus = Map.groupBy(rows, (row) => row.status);
  const toggle = (name: string, value: string) => {
    const chosen = listIn(view, name);
    const next = chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
    return { "aria-pressed": chosen.includes(value), onClick: () => change({ [name]: next.join(",") }) };
  };
  const narrowings = [
    ["cause", view.has("cause") && `cause: ${overview.causes[Number(view.get("cause"))]?.code ?? "unknown"}`],
    ["suite", view.has("suite") && `suite: ${view.get("suite")}`],
    ...axisFilters(view).map(([axis, value]) => [`where.${axis}`, `${axis}: ${value}`]),
  ].filter((entry): entry is [string, string] => Boolean(entry[1]));

  return (
    <search>
      <input
        type="search"
        aria-label="Search cells"
        aria-keyshortcuts="/"
        placeholder="Search cells and codes  ( / )"
        value={view.get("q") ?? ""}
        onInput={(event) => change({ q: event.currentTarget.value })}
      />
      {presentStatuses.map((status) => (
        <button key={status} type="button" class={`chip ${status}`} {...toggle("status", status)}>
          <Icon status={status} />
          {STATUS_LABELS[status]} <b>{formatNumber(byStatus.get(status)?.length ?? 0)}</b>
        </button>
      ))}
      {flags.map(([flag, label]) => (
        <button key={flag} type="button" class="chip" {...toggle("only", flag)}>
          {label}
        </button>
      ))}
      {narrowings.map(([name, label]) => (
        <button key={name} type="button" class="chip" aria-pressed onClick={() => change({ [name]: undefined })}>
          {label} ×
        </button>
      ))}
      {[...view.keys()].some((name) => FILTERS.test(name)) && (
        <button type="button" class="plain" onClick={() => change(withoutFilters(view))}>
          Clear filters
        </button>
      )}
    </search>
  );
}
