import { CellFailure } from "@seatrial/core/catalog";
import type { AnyFixture, TeardownContext } from "@seatrial/core/fixtures";
import { MARKER } from "@seatrial/redaction";

/**
 * The journal masks whatever in a receipt is, or looks like, a secret. A teardown that goes by such a field finds
 * nothing to remove and reports no error, so the resource must then be found again, or be listed as left.
 */
export function mindingMasks(fixture: AnyFixture): AnyFixture {
  return {
    ...fixture,
    async teardown(receipt, context) {
      const { watched, wasMaskRead } = watchMasks(receipt);
      try {
        await fixture.teardown?.(watched, context);
      } catch (error) {
        if (!wasMaskRead()) throw error;
      }
      if (!wasMaskRead()) return;
      if (fixture.recover === undefined) throw new CellFailure("receipt_masked");
      const found = await fixture.recover(context as TeardownContext<unknown, never>);
      if (found !== undefined && found !== null) await fixture.teardown?.(found, context);
    },
    recover: fixture.recover?.bind(fixture),
  };
}

function watchMasks(receipt: unknown): { watched: unknown; wasMaskRead(): boolean } {
  let wasRead = false;
  const watch = (value: unknown): unknown => {
    if (typeof value === "string" && value.includes(MARKER)) wasRead = true;
    if (typeof value !== "object" || value === null || !JSON.stringify(value).includes(MARKER)) return value;
    return new Proxy(value, { get: (target, name) => watch(Reflect.get(target, name)) });
  };
  return { watched: watch(receipt), wasMaskRead: () => wasRead };
}
