import { afterAnchor, type Shape, UNFINISHED_WORD } from "./shape.ts";

/** Microsoft's keys have no prefix, but a signature at a fixed place inside. */
export const AZURE_SHAPES: readonly Shape[] = [
  // Azure OpenAI and the other AI services, Azure DevOps, and most of Azure's newer keys.
  signed(
    "azure-key",
    ["JQQJ99", "JQQJ9D", "JQQJ9H"],
    "[A-Za-z\\d]",
    52,
    "[A-Za-z\\d][A-L][A-Za-z\\d]{24}(?:[A-Za-z\\d]{2}==)?",
  ),
  signed("entra-client-secret", ["8Q~"], "[\\w.~-]", 3, "[\\w.~-]{34}(?![\\w~-])"),
];

function signed(label: string, anchors: string[], letter: string, lettersBefore: number, rest: string): Shape {
  const readRest = afterAnchor(`(?<=${letter}{${lettersBefore + (anchors[0]?.length ?? 0)}})(${rest})`);
  return {
    label,
    anchors,
    opensToken: false,
    unfinished: UNFINISHED_WORD,
    read(text, anchorStart, anchorEnd) {
      const end = readRest(text, anchorStart, anchorEnd)?.end;
      return end === undefined ? undefined : { secrets: [{ start: anchorStart - lettersBefore, end }], end };
    },
  };
}
