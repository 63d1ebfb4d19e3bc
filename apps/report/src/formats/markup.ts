import { oneLine } from "../words.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Text for an element or a quoted attribute, in HTML or XML. */
export function escapeMarkup(text: string, max = 10_000): string {
  return oneLine(text, max).replace(/[&<>"]/g, (character) => ENTITIES[character] as string);
}

/** Text within a line that stays text in GitHub's Markdown: no emphasis, link, image, table cell, emoji, mathematics or HTML. */
export function escapeMarkdown(text: string, max = 1000): string {
  return oneLine(text, max).replace(/[\\`*_[\]<>&|~$#!@]|:(?=\S)|(?<=www)\./gi, "\\$&");
}

/** Inline code, which may hold backticks. */
export function codeSpan(text: string, max = 500): string {
  const clean = oneLine(text, max);
  const ticks = fenceFor(clean, 1);
  return clean.includes("`") ? `${ticks} ${clean} ${ticks}` : `\`${clean}\``;
}

export function codeBlock(line: string): string {
  const fence = fenceFor(line, 3);
  return `${fence}sh\n${line}\n${fence}`;
}

function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}
