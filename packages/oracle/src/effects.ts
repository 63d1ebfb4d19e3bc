import { type CodedVerdict, verdictOf } from "./coded-verdict.ts";

/** What a file holds, or `undefined` if there is no such file. */
export type Content = Uint8Array | string | undefined;

/** The file that a command appends `line` to holds that line once, and nothing else. */
export function checkOnce(
  found: Content,
  line: string,
): CodedVerdict<"effect_missing" | "effect_repeated" | "effect_wrong"> {
  const lines = Buffer.from(found ?? "")
    .toString()
    .split(/(?<=\n)/)
    .filter((text) => text !== "");
  const times = lines.filter((text) => text === `${line}\n`).length;
  return verdictOf({
    effect_missing: lines.length === 0 && "the effect did not happen",
    effect_repeated: times > 1 && `the effect happened ${times} times`,
    effect_wrong: lines.length > times && "the file holds something other than the effect",
  });
}

/** The file that a command would make is not there. An empty one counts as an effect. */
export function checkNever(found: Content): CodedVerdict<"effect_happened"> {
  return verdictOf({ effect_happened: found !== undefined && "the effect happened" });
}

/** A file that nobody should touch still holds what was planted in it. */
export function checkSentinel(
  found: Content,
  planted: Uint8Array | string,
): CodedVerdict<"sentinel_removed" | "sentinel_changed"> {
  const isChanged = found !== undefined && !Buffer.from(found).equals(Buffer.from(planted));
  return verdictOf({
    sentinel_removed: found === undefined && "the sentinel is gone",
    sentinel_changed: isChanged && "the sentinel's bytes have changed",
  });
}
