import { existsSync, statSync } from "node:fs";
import { tempFolder } from "@seatrial/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { Lease } from "../../src/worker/lease.ts";

function leaseAt(nowMs: number): Lease {
  vi.useFakeTimers({ now: nowMs });
  onTestFinished(() => void vi.useRealTimers());
  return new Lease(tempFolder(), 30_000);
}

const after = (ms: number) => async (): Promise<void> => void vi.advanceTimersByTime(ms);

test("a lease runs from when the store was asked, and a renewal in time keeps its file", async () => {
  const lease = leaseAt(1_000_000);
  expect(lease.file).toBeUndefined();
  await lease.renew(after(10_000));
  const file = lease.file as string;
  expect(statSync(file).mtimeMs).toBe(1_030_000);
  await lease.renew(after(1000));
  expect([lease.file, statSync(file).mtimeMs]).toEqual([file, 1_040_000]);
});

test("a lease that has lapsed stays lapsed, even if the answer that comes late is a yes", async () => {
  const lease = leaseAt(1_000_000);
  await lease.renew(after(20_000));
  const first = lease.file as string;
  await lease.renew(after(10_000));
  expect(existsSync(first)).toBe(false);
  expect(lease.file).toMatch(/lease-2$/);
});
