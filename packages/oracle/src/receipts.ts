import { type CodedVerdict, countEach, verdictOf } from "./coded-verdict.ts";

/** A task that was sent, or the receipt for one. */
export interface LedgerEntry {
  id: string | number;
  /** Which life of the server it belongs to. */
  generation: string | number;
}

export interface Ledger {
  /** The current one. */
  generation: LedgerEntry["generation"];
  tasks: readonly LedgerEntry[];
  receipts: readonly LedgerEntry[];
}

type ReceiptCode = "generation_stale" | "operation_repeated" | "operation_lost" | "receipt_unexpected";

/** Tasks and receipts pair one to one, in any order, and all belong to the current generation. */
export function checkReceipts({ generation, tasks, receipts }: Ledger): CodedVerdict<ReceiptCode> {
  const isCurrent = (entry: LedgerEntry): boolean => entry.generation === generation;
  const sent = countEach(tasks.filter(isCurrent).map(({ id }) => id));
  const received = countEach(receipts.filter(isCurrent).map(({ id }) => id));

  const stale = [...tasks, ...receipts].filter((entry) => !isCurrent(entry)).length;
  const repeated = new Set([...sent, ...received].filter(([, times]) => times > 1).map(([id]) => id)).size;
  const lost = [...sent.keys()].filter((id) => !received.has(id)).length;
  const unexpected = [...received.keys()].filter((id) => !sent.has(id)).length;
  return verdictOf({
    generation_stale: stale > 0 && `entries from another generation: ${stale}`,
    operation_repeated: repeated > 0 && `tasks that were sent or answered more than once: ${repeated}`,
    operation_lost: lost > 0 && `tasks without a receipt: ${lost}`,
    receipt_unexpected: unexpected > 0 && `receipts without a task: ${unexpected}`,
  });
}
