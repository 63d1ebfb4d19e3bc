import type { VNode } from "preact";
import type { Row } from "../dashboard/data.ts";
import { addSpend, formatSpend, isIncomplete, NO_SPEND, spendCaveats } from "../spend.ts";
import { formatDuration } from "../words.ts";
import { axisValue, overview } from "./data.ts";
import { Choice, Section, usePage } from "./parts.tsx";
import { change, type View } from "./view.ts";

const BARS_AT_FIRST = 10;

interface Bar {
  name: string;
  size: number;
  text: string;
  note: string;
  isPartial?: boolean;
}

const axes = [...new Set(overview.suites.flatMap((suite) => suite.axes))];
const [firstVarying] = overview.suites.flatMap((suite) =>
  suite.axes.filter((_, axis) => suite.values[axis]?.length !== 1),
);

export function Charts({ rows, view }: { rows: Row[]; view: View }): VNode | null {
  const axis = axes.find((name) => name === view.get("by")) ?? firstVarying ?? axes[0] ?? "suite";
  const attempted = rows.filter((row) => row.durationMs !== undefined || row.spend);
  if (attempted.length === 0) return null;
  const groups = [
    ...Map.groupBy(attempted, (row) => axisValue(row, axis) ?? `${overview.suites[row.suite]?.id} (suite)`),
  ];
  const options = axes.map((name): [string, string] => [name, name]);
  return (
    <Section
      title="Time and spend"
      controls={
        axes.length > 1 && <Choice label="By" value={axis} options={options} onChange={(by) => change({ by })} />
      }
    >
      <div class="cards">
        <Chart title={`Median duration by ${axis}`} bars={groups.flatMap(durationBar)} />
        <Chart
          title={`Spend by ${axis}, over all attempts`}
          bars={overview.rehearsal ? [] : groups.flatMap(spendBar)}
        />
      </div>
    </Section>
  );
}

function durationBar([name, rows]: [string, Row[]]): Bar[] {
  const times = Float64Array.from(rows.flatMap((row) => row.durationMs ?? [])).sort();
  if (times.length === 0) return [];
  const size = ((times[(times.length - 1) >> 1] ?? 0) + (times[times.length >> 1] ?? 0)) / 2;
  const note = times.length > 1 ? `slowest ${formatDuration(times.at(-1) ?? 0)}` : "";
  return [{ name, size, text: formatDuration(size), note }];
}

function spendBar([name, rows]: [string, Row[]]): Bar[] {
  const spend = rows.reduce((sum, row) => addSpend(sum, row.spend), NO_SPEND);
  const text = formatSpend(spend);
  return text ? [{ name, size: spend.cents, text, note: spendCaveats(spend), isPartial: isIncomplete(spend) }] : [];
}

function Chart({ title, bars }: { title: string; bars: Bar[] }): VNode | null {
  const [shown, more] = usePage(
    bars.toSorted((one, other) => other.size - one.size),
    BARS_AT_FIRST,
  );
  if (bars.length === 0) return null;
  const longest = shown[0]?.size || 1;
  return (
    <div class="card chart">
      <h3>{title}</h3>
      <dl>
        {shown.map(({ name, size, text, note, isPartial }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="track" aria-hidden="true">
              <span class={isPartial ? "partial" : undefined} style={{ width: `${(100 * size) / longest}%` }} />
            </dd>
            <dd class="number">{text}</dd>
            <dd class="note">{note}</dd>
          </div>
        ))}
      </dl>
      {shown.some((bar) => bar.isPartial) && (
        <p class="note">A hatched bar is a lower bound: some of its cost is not known.</p>
      )}
      {more}
    </div>
  );
}
