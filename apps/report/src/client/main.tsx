/*! Includes Preact. Copyright (c) 2015-present Jason Miller, under the MIT licence. */
import { options, render, type VNode } from "preact";
import { formatTime, plural, shortHash } from "../words.ts";
import { Causes } from "./causes.tsx";
import { CellDialog } from "./cell/dialog.tsx";
import { Table } from "./cell/tables.tsx";
import { CellList } from "./cell-list.tsx";
import { Charts } from "./charts.tsx";
import { Coverage } from "./coverage.tsx";
import { overview } from "./data.ts";
import { matchingRows, withStatus } from "./filter.ts";
import { Filters } from "./filters.tsx";
import { Gaps } from "./gaps.tsx";
import { Matrix } from "./matrix.tsx";
import { useView } from "./view.ts";

// The same element each time, so that it is drawn once.
const coverage = <Coverage />;

function App(): VNode {
  const view = useView();
  const matching = matchingRows(view);
  const rows = withStatus(matching, view);
  const bySuite = Map.groupBy(rows, (row) => row.values && row.suite);
  const openId = view.get("cell");
  const open = openId === null ? undefined : overview.rows.find((row) => row.id === openId);
  return (
    <>
      {coverage}
      <Causes view={view} />
      <Filters view={view} rows={matching} />
      <p class={rows.length > 0 ? "hidden" : "card empty"} role="status">
        {rows.length > 0 ? plural(rows.length, "cell matches", "cells match") : "No cell matches these filters."}
      </p>
      {overview.suites.map((suite, index) => {
        const ofSuite = bySuite.get(index);
        return ofSuite && <Matrix key={suite.id} suite={suite} rows={ofSuite} view={view} />;
      })}
      <Charts rows={rows} view={view} />
      {rows.length > 0 && <CellList rows={rows} view={view} />}
      <Gaps rows={rows} />
      <Campaigns />
      {open && <CellDialog key={open.id} row={open} view={view} />}
    </>
  );
}

function Campaigns(): VNode {
  const rows = overview.campaigns.map(({ id, createdAt, rehearsal, shard, source, seal }) => [
    id,
    `${rehearsal ? "rehearsal" : "live"}${shard ? `, shard ${shard}` : ""}`,
    formatTime(createdAt),
    source,
    seal ? shortHash(seal) : "not sealed",
  ]);
  return (
    <section class="card campaigns" aria-label="Campaigns">
      <Table title="Made from" head={["Campaign", "Kind", "Planned", "Source", "Seal"]} rows={rows} />
    </section>
  );
}

function draw(): void {
  render(<App />, document.getElementById("app") as HTMLElement);
}

// Printing does not wait for a render that is put off.
addEventListener("beforeprint", () => {
  options.debounceRendering = (renderNow) => renderNow();
});
addEventListener("afterprint", () => {
  options.debounceRendering = undefined;
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  document.querySelector("input")?.focus();
});
// A cell that the URL names can show its details once the rest of the file is there.
addEventListener("DOMContentLoaded", draw);
draw();
