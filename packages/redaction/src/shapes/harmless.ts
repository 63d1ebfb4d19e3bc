import { BACKSLASH, byteClass } from "../chars.ts";
import type { View } from "../decode/view.ts";

const LETTER_N = 0x6e;
const LETTER_S = 0x73;
const COMMA = 0x2c;
const MOST_CLOSERS = 64;
/** A file's name has no room for this much and a key. */
const SHORTEST_DATA = 224;
const DATA_ALPHABETS = [byteClass(/[\w-]/), byteClass(/[A-Za-z\d+/]/)];
const closesName = byteClass(/["'\]\\\t ]/);
/** An assignment, or an escape that may stand for one. */
const leadsToValue = byteClass(/[:=%&]|[^\t-\r -\xff]/);
const isInHost = byteClass(/[\w.:-]/);
const endsHost = byteClass(/[/\s"]/);
/** Bounded, as each `eyJ` in a run reads on from its own place. */
const USUAL_JSON_RUN = 128;
const isInRun = byteClass(/[\w=-]/);
const endsRun = byteClass(/[\t\n\r "]/);

/** As in prose, a path or an identifier: past any quotes and spaces, nothing is assigned to the name. */
export function isOnlyAWord(view: View, nameEnd: number): boolean {
  let at = nameEnd + Number(view.at(nameEnd) === LETTER_S);
  while (at < nameEnd + MOST_CLOSERS && closesName(view.at(at))) at++;
  const next = view.at(at);
  if (view.at(at - 1) === BACKSLASH) return next === LETTER_N;
  // `["cookie", "a=b"]` is a header too.
  if (next === COMMA) return at === nameEnd;
  return next >= 0 && !leadsToValue(next);
}

export function isOnlyAHost(view: View, schemeEnd: number): boolean {
  let at = schemeEnd;
  while (isInHost(view.at(at))) at++;
  return endsHost(view.at(at));
}

/** Base64 of JSON, such as a cursor, opens like a JWT but ends without a dot. */
export function isOnlyJson(view: View, anchorEnd: number): boolean {
  let at = anchorEnd;
  while (at < anchorEnd + USUAL_JSON_RUN && isInRun(view.at(at))) at++;
  return endsRun(view.at(at));
}

/** In some megabytes of base64, a dash or a slash is likely to stand before a vendor's prefix. */
export function isInsideData(view: View, at: number): boolean {
  return DATA_ALPHABETS.some((isDigit) => {
    let length = 0;
    while (length < SHORTEST_DATA && isDigit(view.at(at - 1 - length))) length++;
    return length === SHORTEST_DATA;
  });
}
