import { createInterface } from "node:readline/promises";
import { UsageError } from "@seatrial/core/catalog";
import type { Forecast } from "../forecast.ts";
import type { Terminal } from "./terminal.ts";
import { count, dollars } from "./words.ts";

type Spend = Omit<Forecast, "cells">;

export function printForecast(terminal: Terminal, forecast: Forecast): void {
  for (const { id, lacks } of forecast.cells) {
    terminal.line(id, lacks.length === 0 ? ["green", "  ready"] : ["yellow", `  lacks ${lacks.join(", ")}`]);
  }
  const ready = forecast.cells.filter(({ lacks }) => lacks.length === 0).length;
  terminal.line(["bold", `\n${count(forecast.cells.length, "cell")}, ${ready} ready. Nothing was run.`]);
  printSpend(terminal, forecast);
}

/** More than one live paid cell needs a person's yes. */
export async function confirmSpend(terminal: Terminal, spend: Spend, signal: AbortSignal): Promise<void> {
  if (spend.paidCells <= 1) return;
  printSpend(terminal, spend);
  if (!process.stdin.isTTY || !terminal.stream.isTTY) {
    throw new UsageError(
      "Several paid cells need a confirmation. Add --yes, see what they need with --dry-run, or try them for free with --rehearse.",
    );
  }
  const prompt = createInterface({ input: process.stdin, output: terminal.stream, terminal: false });
  const ended = new Promise<string>((resolve) => prompt.once("close", () => resolve("")));
  const answer = await Promise.race([prompt.question("Run them? [y/N] ", { signal }), ended]).catch(() => "");
  prompt.close();
  signal.throwIfAborted();
  if (!/^y(es)?$/i.test(answer.trim())) throw new UsageError("Not confirmed, so nothing was run.");
}

function printSpend(terminal: Terminal, { paidCells, maxCents, unbounded }: Spend): void {
  if (paidCells === 0) terminal.line("No cell is paid.");
  else
    terminal.line(
      `${count(paidCells, "paid cell")} may spend up to ${dollars(maxCents)}. Each can overshoot its budget by one call.`,
    );
  for (const reason of unbounded) terminal.line(["yellow", "Not bounded: "], reason);
}
