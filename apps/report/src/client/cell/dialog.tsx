import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { AttemptDetails, CellDetails, Row } from "../../dashboard/data.ts";
import { formatTime, STATUS_LABELS, shortHash } from "../../words.ts";
import { Flags } from "../cell-list.tsx";
import { causeOf, detailsOf, overview } from "../data.ts";
import { Advice, Badge, Command, Icon, Wrapping } from "../parts.tsx";
import { change, type View } from "../view.ts";
import { Attempt } from "./attempt.tsx";
import { Table } from "./tables.tsx";

export function CellDialog({ row, view }: { row: Row; view: View }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const details = useMemo(() => detailsOf(row), [row, document.readyState]);
  const close = (): void => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-labelledby="cell-title"
      onClose={() => change({ cell: undefined, attempt: undefined })}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet">
        <div class="title">
          <h2 id="cell-title">
            <Wrapping text={row.id} />
          </h2>
          <button type="button" onClick={close}>
            Close
          </button>
          <p class="tags">
            <Badge status={row.status} />
            {overview.rehearsal && <span class="flag rehearsed">rehearsal</span>}
            <Flags row={row} />
          </p>
        </div>
        {row.reason && <p>{row.reason}</p>}
        {details && <Body row={row} details={details} view={view} />}
      </div>
    </dialog>
  );
}

function Body({ row, details, view }: { row: Row; details: CellDetails; view: View }): VNode {
  const { attempts, current, command, sinceLastPass } = details;
  const attempt = attempts[Number(view.get("attempt")) - 1] ?? attempts[current];
  const isCurrent = attempt === attempts[current];
  const cause = isCurrent ? causeOf(row) : attempt?.cause;
  const changes = sinceLastPass?.map(({ what, from, to }) => [what, shortHash(from), shortHash(to)]);
  return (
    <>
      {attempts.length > 1 && <Attempts attempts={attempts} shown={attempt} />}
      {row.status === "not_selected" && <p>This cell was not selected, so it was not tried.</p>}
      {cause && (
        <div class={`card cause ${cause.status}`}>
          <p class="tags">
            <span>
              <code>{cause.code}</code>
              {cause.checkpoint && ` at ${cause.checkpoint}`}
            </span>
          </p>
          <Advice meaning={cause.meaning} nextStep={cause.nextStep} />
        </div>
      )}
      <Command text={command} />
      {isCurrent && <Table title="Changed since the last pass" head={["What", "Then", "Now"]} rows={changes} />}
      {isCurrent && changes?.length === 0 && (
        <p class="note">Nothing on record has changed since this cell last passed.</p>
      )}
      {attempt && <Attempt attempt={attempt} />}
    </>
  );
}

function Attempts({ attempts, shown }: { attempts: AttemptDetails[]; shown?: AttemptDetails }): VNode {
  return (
    <nav class="attempts" aria-label="Attempts, oldest first">
      {attempts.map((attempt, index) => (
        <button
          key={index}
          type="button"
          class={`chip ${attempt.status}`}
          aria-pressed={attempt === shown}
          onClick={() => change({ attempt: String(index + 1) })}
        >
          <Icon status={attempt.status} />
          <b>{index + 1}</b> {STATUS_LABELS[attempt.status]}
          {attempt.rehearsal && !overview.rehearsal && " (rehearsal)"}
          {attempt.result && ` · ${formatTime(attempt.result.startedAt)}`}
        </button>
      ))}
    </nav>
  );
}
