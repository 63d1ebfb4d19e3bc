import type { VNode } from "preact";
import type { Notice, Overview, Row } from "../dashboard/data.ts";
import { causeLabel, formatNumber, plural } from "../words.ts";
import { overview } from "./data.ts";
import { Advice, Badge, CellLink, Command, Section, usePage } from "./parts.tsx";
import { linkTo, type View, withoutFilters } from "./view.ts";

const CAUSES_AT_FIRST = 4;
const LINKS_PER_CAUSE = 3;

const rowsByCause = Map.groupBy(overview.rows, (row) => row.cause);

export function Causes({ view }: { view: View }): VNode | null {
  const { causes, notices } = overview;
  const [shown, more] = usePage(causes, CAUSES_AT_FIRST);
  if (causes.length + notices.length === 0) return null;
  return (
    <Section title="Needs attention">
      <div class="cards">
        {notices.map((notice) => (
          <NoticeCard key={notice.label} {...notice} />
        ))}
        {shown.map((cause, index) => (
          <CauseCard
            key={index}
            cause={cause}
            rows={rowsByCause.get(index) ?? []}
            listLink={linkTo({ ...withoutFilters(view), cause: String(index) })}
          />
        ))}
      </div>
      {more}
    </Section>
  );
}

function CauseCard(props: { cause: Overview["causes"][number]; rows: Row[]; listLink: string }): VNode {
  const { cause, rows, listLink } = props;
  return (
    <article class={`card cause ${cause.status}`}>
      <p class="tags">
        <Badge status={cause.status} label={causeLabel(cause)} />
        <span>
          <code>{cause.code}</code>
          {cause.checkpoint && ` at ${cause.checkpoint}`}
          {cause.failureClass && ` · ${cause.failureClass.replace("_", " ")}`}
        </span>
        <b>{plural(rows.length, "cell")}</b>
      </p>
      <Advice meaning={cause.meaning} nextStep={cause.nextStep} />
      <p class="links">
        {rows.slice(0, LINKS_PER_CAUSE).map((row) => (
          <CellLink key={row.id} id={row.id} />
        ))}
        {rows.length > LINKS_PER_CAUSE && (
          <a href={listLink} onClick={() => document.querySelector("search")?.scrollIntoView()}>
            Show all {formatNumber(rows.length)}
          </a>
        )}
      </p>
      {cause.commands.map((command) => (
        <Command key={command} text={command} />
      ))}
    </article>
  );
}

function NoticeCard({ status, label, title, nextStep, lines }: Notice): VNode {
  return (
    <article class={`card cause ${status}`}>
      <p class="tags">
        <Badge status={status} label={label} />
      </p>
      <Advice meaning={title} nextStep={nextStep} />
      <ul class="id">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </article>
  );
}
