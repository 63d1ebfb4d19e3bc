import { isAlphanumeric, isUtf8Continuation } from "../chars.ts";
import { escapeEnd } from "../decode/escapes.ts";
import type { View } from "../decode/view.ts";
import { MARKER } from "../mask/marker.ts";

const UNDERSCORE = 0x5f;
const LONGEST_ESCAPE = 40;

export function startsWord(view: View, at: number): boolean {
  const before = view.at(at - 1);
  if (isUtf8Continuation(before)) return !opensLetter(view.at(at - 2));
  return before !== UNDERSCORE && startsToken(view, at);
}

/** Like a word, but a token may also follow an underscore, as in a file's name. */
export function startsToken(view: View, at: number): boolean {
  return !isAlphanumeric(view.at(at - 1)) || followsEscape(view, at);
}

export function endsWord(view: View, at: number): boolean {
  const next = view.at(at);
  return !isAlphanumeric(next) && next !== UNDERSCORE && !opensLetter(next);
}

export function isInsideMarker(view: View, start: number, end: number): boolean {
  for (let at = end - MARKER.length; at <= start; at++) {
    if (isMarkerAt(view, at)) return true;
  }
  return false;
}

function isMarkerAt(view: View, at: number): boolean {
  return view.at(at) === MARKER.charCodeAt(0) && view.string.startsWith(MARKER, at);
}

function followsEscape(view: View, at: number): boolean {
  for (let start = at - 2; start >= at - LONGEST_ESCAPE && view.at(start) > 0; start--) {
    if (escapeEnd(view, start) === at) return true;
  }
  return false;
}

/** The first byte of an accented Latin, Greek or Cyrillic letter. */
function opensLetter(byte: number): boolean {
  return byte >= 0xc3 && byte <= 0xd3;
}
