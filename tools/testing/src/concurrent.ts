import { AsyncLocalStorage } from "node:async_hooks";
import { aroundEach, onTestFinished, type TestContext, test, vi } from "vitest";

const currentTest = new AsyncLocalStorage<TestContext>();

/** A `test` for a file whose tests mostly wait, and so run side by side. Call it once, at the top level. */
export function concurrentTest(atOnce: number): typeof test.concurrent {
  vi.setConfig({ maxConcurrency: atOnce });
  aroundEach((run, context) => currentTest.run(context, run));
  return test.concurrent;
}

/** Vitest's own `onTestFinished` cannot tell concurrent tests apart. */
export function whenTestEnds(cleanUp: () => void | Promise<void>): void {
  (currentTest.getStore()?.onTestFinished ?? onTestFinished)(cleanUp);
}
