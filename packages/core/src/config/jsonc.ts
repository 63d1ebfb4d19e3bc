import { createRequire } from "node:module";
import type * as Jsonc from "jsonc-parser";
import { UsageError } from "../common/errors.ts";
import { lineAt } from "./text-file.ts";

const MAX_DEPTH = 32;

/** JSON with comments and trailing commas. An error names the line, and quotes nothing but a field's name. */
export function parseJsonc(text: string, file: string): unknown {
  // Loaded here, so that a run without a config does not pay for it.
  const jsonc: typeof Jsonc = createRequire(import.meta.url)("jsonc-parser");
  const refuse = (offset: number, problem: string): never => {
    throw new UsageError(`${file}, line ${lineAt(text, offset)}: ${problem}`);
  };
  if (text.trim() === "") refuse(0, "it is empty. Write {} for the defaults.");
  const options = { allowTrailingComma: true };
  const open: Set<string>[] = [];
  const enter = (offset: number): void => {
    if (open.push(new Set()) > MAX_DEPTH) refuse(offset, `it is nested more than ${MAX_DEPTH} levels deep.`);
  };
  const visitor: Jsonc.JSONVisitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(name, offset) {
      if (name === "__proto__") refuse(offset, "__proto__ cannot be a field's name.");
      if (open.at(-1)?.has(name)) refuse(offset, `the field "${name}" is given twice. Keep one.`);
      open.at(-1)?.add(name);
    },
    onError: (code, offset, length) =>
      refuse(offset, describeSyntaxError(jsonc.printParseErrorCode(code), text.slice(offset, offset + length))),
  };
  jsonc.visit(text, visitor, options);
  return jsonc.parse(text, [], options);
}

function describeSyntaxError(name: string, token: string): string {
  if (name === "InvalidSymbol" && /[\p{Zs}\p{Cf}]/u.test(token))
    return "it has a no-break space or an invisible character, as pasted text often does. Type the line again.";
  if (name === "InvalidSymbol")
    return 'this is not JSON. Put names and text in straight double quotes ("), and start comments with //.';
  return `${name.replace(/\B[A-Z]/g, " $&").toLowerCase()}. Correct the JSON there.`;
}
