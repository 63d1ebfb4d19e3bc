import type { Range, View } from "../decode/view.ts";

/** A kind of credential that can be recognised without knowing its value. */
export interface Shape {
  label: string;
  /** Fixed text, of three bytes or more, that every occurrence holds. */
  anchors: readonly string[];
  /** An anchor counts only at the start of a token. */
  opensToken: boolean;
  /** A quick test of the bytes after an anchor, for one that mostly turns up in harmless text. */
  isRuledOut?: ((view: View, anchorEnd: number) => boolean) | undefined;
  /** Matches the rest of an open stream, from the anchor on, while more input could still change the reading. */
  unfinished: RegExp;
  read(text: string, anchorStart: number, anchorEnd: number): Reading | undefined;
}

export interface Reading {
  secrets: Range[];
  /** How far the text was read. Anchors before this are not tried again. */
  end: number;
}

export const UNFINISHED_WORD = /\S*$/y;
export const UNFINISHED_LINE = /[^\n]*$/y;

/** Reads with an expression that starts where the anchor ends, and whose first group closes it and is the secret. */
export function afterAnchor(source: string, flags = ""): Shape["read"] {
  let expression: RegExp | undefined;
  return (text, _anchorStart, anchorEnd) => {
    expression ??= new RegExp(source, `y${flags}`);
    expression.lastIndex = anchorEnd;
    const secret = expression.exec(text)?.[1];
    const end = expression.lastIndex;
    return secret ? { secrets: [{ start: end - secret.length, end }], end } : undefined;
  };
}

/** The spellings of a name in lower case, in upper case and capitalised. */
export function anyCase(...names: string[]): string[] {
  const capitalise = (name: string): string => name.replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());
  return [...new Set(names.flatMap((name) => [name, name.toUpperCase(), capitalise(name)]))];
}
