import type { HttpResponse } from "@seatrial/core/http";
import { expect, onTestFinished, test, vi } from "vitest";
import { Pacer } from "../../src/nezha/pacer.ts";

// A clock that only a pause moves.
const clock = vi.hoisted(() => ({ now: 0 }));
vi.mock("node:timers/promises", () => ({
  async setTimeout(milliseconds: number) {
    clock.now += milliseconds;
  },
}));

test("no second holds more than 10 requests, and no minute more than 120", async () => {
  const now = vi.spyOn(performance, "now").mockImplementation(() => clock.now);
  onTestFinished(() => now.mockRestore());
  const [pacer, sentAt] = [new Pacer(), [] as number[]];
  const request = async (): Promise<HttpResponse> => {
    sentAt.push(clock.now);
    return { bytes: Buffer.from("{}") } as HttpResponse;
  };
  while (sentAt.length < 300) await pacer.send(request, new AbortController().signal);

  const mostWithin = (spanMs: number): number =>
    Math.max(...sentAt.map((start) => sentAt.filter((time) => time >= start && time < start + spanMs).length));
  expect([mostWithin(1000), mostWithin(60_000)]).toEqual([9, 110]);
});
