import { byteClass, isAlphanumeric, SPACE } from "../chars.ts";
import type { View } from "../decode/view.ts";

/** What stands after a word in prose, a path or an identifier, and never after a name that has a value. */
const goesOnAsText = byteClass(/[\n,./?!)A-Za-rt-z]/);
const isInHost = byteClass(/[\w.:-]/);
const endsHost = byteClass(/[/\s"]/);

export function isOnlyAWord(view: View, nameEnd: number): boolean {
  const next = view.at(nameEnd);
  return next === SPACE ? isAlphanumeric(view.at(nameEnd + 1)) : goesOnAsText(next);
}

export function isOnlyAHost(view: View, schemeEnd: number): boolean {
  let at = schemeEnd;
  while (isInHost(view.at(at))) at++;
  return endsHost(view.at(at));
}
