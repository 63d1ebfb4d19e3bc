import type { Range } from "../decode/view.ts";
import type { Reading, Shape } from "./shape.ts";

const HEADER_END = /(?<=BEGIN [A-Z\d ]{0,24}PRIVATE KEY)(?: BLOCK)? ?-{4,5}|(?<=Private-Lines:) \d+/y;
/** A row of base64, after the line prefix or PEM headers before it. A path or a long word has no mixed-case digits. */
const ROW =
  /(?:(?!END |\[REDACTED).){0,200}?(?<![A-Za-z\d+/])((?=[a-z/]{0,60}[A-Z\d+])(?:[A-Za-z\d+/]{40,}|(?=[A-Za-z\d+/]{0,39}?(?:[a-z][A-Z]{2}|[a-z]\d[A-Z]|MII))[A-Za-z\d+/]{16,})={0,2})/sy;
const FOOTER = String.raw`(?:\\[nr]|[^\w\n]){0,80}(?:\n[^\n]{0,200}?)?-{4,5} ?END `;
const FOOTER_NEXT = new RegExp(FOOTER, "y");
/** The last row can be of any length, so it is known by the footer after it. */
const LAST_ROW = new RegExp(
  String.raw`(?:[^\n]{0,80}\n)?[^\n]{0,200}?(?<![A-Za-z\d+/\\])([A-Za-z\d+/]{2,}={0,2})(?=${FOOTER})`,
  "y",
);

/** PEM, OpenSSH, PGP and PuTTY keys. Each row is masked, and the header, footer and line prefixes stay. */
export const PRIVATE_KEY_SHAPE: Shape = {
  label: "private-key",
  anchors: ["PRIVATE KEY", "Private-Lines:"],
  opensToken: false,
  unfinished: /(?![\s\S]*END )(?:[^\n]*\n){0,2}[^\n]*$/y,
  read: readRows,
};

function readRows(text: string, _anchorStart: number, anchorEnd: number): Reading | undefined {
  HEADER_END.lastIndex = anchorEnd;
  if (!HEADER_END.test(text)) return undefined;
  const secrets: Range[] = [];
  let end = HEADER_END.lastIndex;
  const take = (row: RegExp): boolean => {
    row.lastIndex = end;
    const secret = row.exec(text)?.[1];
    if (!secret) return false;
    end = row.lastIndex;
    secrets.push({ start: end - secret.length, end });
    return true;
  };
  while (take(ROW));
  FOOTER_NEXT.lastIndex = end;
  if (secrets.length > 0 && !FOOTER_NEXT.test(text)) take(LAST_ROW);
  return { secrets, end };
}
