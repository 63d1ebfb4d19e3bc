import type { Spelling } from "../secrets/spellings.ts";
import type { Shape } from "../shapes/shape.ts";
import { GramTable } from "./gram-table.ts";

/** A spelling of a secret, or the fixed text that announces a shape, with a note of where it was last followed. */
export interface Pattern extends Spelling {
  label: string;
  shape: Shape | undefined;
  seenIn: number;
  seenAt: number;
  seenUntil: number;
  seenDiagonal: number;
}

/** From this length on, one half of a pattern that is cut in two still holds an aligned word. */
const LONG_PATTERN = 14;
/** A gram that this many places share, as in a vendor's prefix, tells little and would make near misses slow. */
const CROWD = 8;

/** Everything that a redactor looks for, by the few bytes that the sweep can recognise it from. */
export class Anchors {
  /** Four bytes, looked up at every fourth position. */
  readonly long = new GramTable<Pattern>();
  /** Three bytes, looked up at every second position. */
  readonly short = new GramTable<Pattern>();
  /** The first one to four bytes of each secret. */
  readonly openings = new Set<string>();

  addSpelling(spelling: Spelling, label: string): void {
    const pattern = createPattern(spelling, label, undefined);
    const { bytes } = spelling;
    if (bytes.length >= LONG_PATTERN) addGrams(this.long, pattern, 4, 4);
    else addGrams(this.short, pattern, 3, 2);
    if (spelling.form !== "plain") return;
    for (let length = 1; length <= 4; length++) this.openings.add(bytes.toString("latin1", 0, length));
  }

  addShape(shape: Shape): void {
    for (const anchor of shape.anchors) {
      const bytes = Buffer.from(anchor);
      const pattern = createPattern({ bytes, form: "shape", least: bytes.length, isWord: false }, shape.label, shape);
      const last = bytes.length - 3;
      this.short.add(bytes.readUIntLE(last, 3), pattern, last);
      if (last > 0) {
        this.short.add(bytes.readUIntLE(last - 1, 3), pattern, last - 1);
        continue;
      }
      // At an odd position, three bytes are seen only together with the next one.
      for (let next = 0x21; next < 0x7f; next++) this.short.add(bytes.readUInt16LE(1) | (next << 16), pattern, 1);
    }
  }
}

function createPattern(spelling: Spelling, label: string, shape: Shape | undefined): Pattern {
  const { bytes, form, least, isWord, sharedEdges } = spelling;
  return { bytes, form, least, isWord, sharedEdges, label, shape, seenIn: 0, seenAt: 0, seenUntil: 0, seenDiagonal: 0 };
}

/** At each alignment, one gram at least is added however crowded it is, so that a whole pattern is never missed. */
function addGrams(table: GramTable<Pattern>, pattern: Pattern, width: number, stride: number): void {
  const { bytes } = pattern;
  const gramAt = (offset: number): number => bytes.readUIntLE(offset, width) | 0;
  const last = bytes.length - width;
  const isAnchored = new Array<boolean>(stride).fill(false);
  for (let offset = 0; offset <= last; offset++) {
    const gram = gramAt(offset);
    if (table.count(gram, CROWD) === CROWD) continue;
    table.add(gram, pattern, offset);
    isAnchored[offset % stride] = true;
  }
  for (let alignment = 0; alignment < stride; alignment++) {
    if (isAnchored[alignment]) continue;
    const crowdAt = (offset: number): number => table.count(gramAt(offset), 32 * CROWD);
    let rarest = alignment;
    for (let offset = alignment + stride; offset <= last; offset += stride) {
      if (crowdAt(offset) < crowdAt(rarest)) rarest = offset;
    }
    table.add(gramAt(rarest), pattern, rarest);
  }
}
