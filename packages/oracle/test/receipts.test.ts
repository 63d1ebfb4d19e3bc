import { expect, test } from "vitest";
import { checkReceipts, type LedgerEntry } from "../src/index.ts";

const entries = (...ids: number[]): LedgerEntry[] => ids.map((id) => ({ id, generation: 2 }));

test.each([
  [entries(1, 2), entries(2, 1), []],
  [entries(1, 2), entries(1), ["operation_lost"]],
  [entries(1), entries(1, 1), ["operation_repeated"]],
  [entries(1, 1), entries(1), ["operation_repeated"]],
  [entries(1), entries(1, 3), ["receipt_unexpected"]],
  [entries(1), [{ id: 1, generation: 1 }], ["generation_stale", "operation_lost"]],
])("tasks %j and receipts %j give %j", (tasks, receipts, codes) => {
  expect(checkReceipts({ generation: 2, tasks, receipts })).toMatchObject({ ok: codes.length === 0, codes });
});
