import { CODES, type CodeCatalog } from "@seatrial/core";
import { loadBuiltInSuites } from "./built-in-suites.ts";

const INTRODUCTION = `# Outcomes and codes

\`pnpm docs:codes\` writes this page from the source.

| Outcome | Meaning |
| --- | --- |
| \`passed\` | every checkpoint passed, and both the teardown and the evidence were clean |
| \`failed\` | see \`code\`, and \`failureClass\`: \`product\`, \`provider\`, \`infrastructure\`, \`secret_leak\` or \`cleanup_failure\` |
| \`interrupted\` | a signal or a dead process stopped the attempt |
| \`missing_credential\` | blocked: a key is absent or was rejected, or a provider route is not configured |
| \`awaiting_user\` | blocked: a person must sign in |
| \`blocked_target\` | blocked: the target, a program or a setting is absent or is the wrong one |

A result's \`cleanup\` is \`passed\`, \`failed\` or \`retained\`. The format also allows \`not_started\`, which no run writes, as
every attempt gets its teardown. A cell with retained cleanup can pass. Each of its
\`checkpoints\` is \`passed\`, \`failed\` or \`not_reached\`; one that was blocked or interrupted midway is \`not_reached\`.
Below, … stands for the result's \`subject\`.
`;

/** The text of docs/outcomes-and-codes.md. A code that several suites explain alike is listed once, under all of them. */
export async function codesPage(): Promise<string> {
  const suitesByRow = new Map<string, string[]>();
  for (const { id, codes = {} } of await loadBuiltInSuites()) {
    for (const row of rowsOf(codes)) suitesByRow.getOrInsert(row, []).push(id);
  }
  const groups = Map.groupBy(suitesByRow.keys(), (row) => suitesByRow.get(row)?.join(", "));
  const sections = [["Any suite", rowsOf(CODES)] as const, ...groups].map(
    ([title, rows]) => `## ${title}\n\n| Code | Meaning | Next step |\n| --- | --- | --- |\n${rows.join("\n")}\n`,
  );
  return [INTRODUCTION, ...sections].join("\n");
}

function rowsOf(codes: CodeCatalog): string[] {
  const cell = (text: string): string => text.replaceAll("{subject}", "…").replace(/[|<]/g, "\\$&");
  return Object.entries(codes).map(
    ([code, { meaning, nextStep }]) => `| \`${code}\` | ${cell(meaning)} | ${cell(nextStep)} |`,
  );
}
