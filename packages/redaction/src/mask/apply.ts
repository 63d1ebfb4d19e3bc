import { isUtf8Continuation } from "../chars.ts";
import type { Finding } from "../types.ts";
import { isNumberInByteArray, type Mask } from "./masks.ts";

/** A copy of the bytes from `start` to `end`, with the masks in place. */
export function maskBytes(bytes: Uint8Array, masks: readonly Mask[], start = 0, end: number = bytes.length): Buffer {
  let length = end - start;
  for (const mask of masks) length += mask.replacement.length - (mask.end - Math.max(start, mask.start));
  const masked = Buffer.allocUnsafe(length);
  let written = 0;
  let done = start;
  for (const mask of masks) {
    if (mask.start > done) written += Buffer.prototype.copy.call(bytes, masked, written, done, mask.start);
    written += masked.write(mask.replacement, written, "latin1");
    done = mask.end;
  }
  masked.set(bytes.subarray(done, end), written);
  return masked;
}

/** Works on the string itself, so that even a lone surrogate comes back as it was. */
export function maskText(text: string, masks: readonly Mask[]): string {
  const indexAt = stringIndexer(text);
  let masked = "";
  let done = 0;
  for (const { start, end, replacement } of masks) {
    masked += text.slice(done, indexAt(start)) + replacement;
    done = indexAt(end);
  }
  return masked + text.slice(done);
}

/** One finding for each secret in each mask. A shape that a registered secret explains is not reported again. */
export function findingsOf(masks: readonly Mask[], position: (offset: number) => number): Finding[] {
  const findings: Finding[] = [];
  let array: { finding: Finding; end: number } | undefined;
  for (const mask of masks) {
    const registered = mask.hits.filter((hit) => !hit.isShape);
    const hits = registered.length > 0 ? registered : mask.hits.slice(0, 1);
    const start = position(mask.start);
    const end = position(mask.end);
    for (const [label, [hit]] of Map.groupBy(hits, ({ label }) => label)) {
      if (!hit) continue;
      // A byte array has a mask for each number.
      if (isNumberInByteArray(hit) && array?.finding.label === label && mask.start - array.end < 32) {
        array.finding.end = end;
        array.end = mask.end;
        continue;
      }
      const finding = { label, form: hit.isShape ? "shape" : hit.layers.join("+") || "plain", start, end };
      findings.push(finding);
      array = isNumberInByteArray(hit) ? { finding, end: mask.end } : undefined;
    }
  }
  return findings;
}

/** Turns rising offsets into the UTF-8 of a string into indexes of the string. */
export function stringIndexer(text: string): (offset: number) => number {
  if (Buffer.byteLength(text) === text.length) return (offset) => offset;
  const bytes = Buffer.from(text);
  let at = 0;
  let index = 0;
  return (offset) => {
    for (; at < offset; at++) {
      const byte = bytes[at] as number;
      if (!isUtf8Continuation(byte)) index += byte >= 0xf0 ? 2 : 1;
    }
    return index;
  };
}
