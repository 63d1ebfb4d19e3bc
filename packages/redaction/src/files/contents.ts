import { promisify } from "node:util";
import zlib from "node:zlib";
import { isBase64 } from "../chars.ts";
import { RedactionError } from "../errors.ts";
import { EMBEDDED_STARTS, endsLikeZip, formatOf } from "./formats.ts";
import { type Inspection, type Place, ZLIB_OPTIONS } from "./inspection.ts";

const EMBEDDED_LEAD = ";base64,".length;

const COMPRESSIONS = {
  gzip: { unpack: promisify(zlib.gunzip), pack: promisify(zlib.gzip) },
  zlib: { unpack: promisify(zlib.inflate), pack: promisify(zlib.deflate) },
};

/** Cleans bytes of any format. Returns the same buffer when nothing in it needs a change, or when only scanning. */
export async function cleanContent(
  inspection: Inspection,
  content: Buffer,
  place: Place,
  name: string,
): Promise<Buffer> {
  const format = formatOf(content, name);
  if (typeof format === "object")
    throw inspection.uninspectable(place, `${format.unsupported} is not a supported format`);
  if (format === "plain") {
    if (endsLikeZip(content)) throw inspection.uninspectable(place, "it has a zip attached to its end");
    return cleanPlain(inspection, content, place);
  }
  try {
    const before = inspection.findings.length;
    const repack = await open(inspection, content, place, format);
    // Comments, header fields and slack belong to no entry. Packing again leaves them out.
    if (inspection.findings.length === before) inspection.mask(content, place);
    return inspection.rewrites && inspection.findings.length > before ? await repack() : content;
  } catch (error) {
    if (error instanceof RedactionError) throw error;
    throw inspection.uninspectable(place, `it is not a readable ${format} file (${(error as Error).message})`);
  }
}

/** Inspects what is inside, and returns the way to pack the cleaned contents. */
async function open(
  inspection: Inspection,
  content: Buffer,
  place: Place,
  format: "gzip" | "zlib" | "zip" | "tar",
): Promise<() => Promise<Buffer>> {
  if (format === "zip") return (await import("./zip.ts")).openZip(inspection, content, place, cleanContent);
  if (format === "tar") return (await import("./tar.ts")).openTar(inspection, content, place, cleanContent);
  const { unpack, pack } = COMPRESSIONS[format];
  const inner = inspection.enter(place);
  const options = { ...ZLIB_OPTIONS, maxOutputLength: inspection.room + 1, info: true };
  const { buffer: unpacked, engine } = (await unpack(content, options).catch((error) => {
    if (error.code === "ERR_BUFFER_TOO_LARGE") inspection.spend(Number.POSITIVE_INFINITY, place);
    throw error;
  })) as unknown as { buffer: Buffer; engine: zlib.Zlib };
  if (content.subarray(engine.bytesWritten).some((byte) => byte !== 0)) throw new Error("other data follows its end");
  inspection.spend(unpacked.length, place);
  const cleaned = await cleanContent(inspection, unpacked, inner, "");
  return () => pack(cleaned, ZLIB_OPTIONS);
}

async function cleanPlain(inspection: Inspection, content: Buffer, place: Place): Promise<Buffer> {
  const before = inspection.findings.length;
  const pieces: Buffer[] = [];
  let done = 0;
  for (const start of embeddedStarts(content)) {
    let end = start;
    while (end < content.length && isBase64OrPadding(content[end] as number)) end++;
    pieces.push(inspection.mask(content.subarray(done, start), place, done));
    const digits = content.subarray(start, end);
    const archive = Buffer.from(digits.toString("latin1"), "base64");
    const cleaned = await cleanContent(inspection, archive, inspection.enter(place, `(embedded at ${start})`), "");
    pieces.push(cleaned === archive ? digits : Buffer.from(cleaned.toString("base64")));
    done = end;
  }
  const rest = inspection.mask(content.subarray(done), place, done);
  if (inspection.findings.length === before || !inspection.rewrites) return content;
  return done === 0 ? rest : Buffer.concat([...pieces, rest]);
}

function embeddedStarts(content: Buffer): number[] {
  const starts: number[] = [];
  for (const signature of EMBEDDED_STARTS) {
    for (let at = content.indexOf(signature); at >= 0; at = content.indexOf(signature, at + 1)) {
      starts.push(at + EMBEDDED_LEAD);
    }
  }
  return starts.sort((a, b) => a - b);
}

function isBase64OrPadding(byte: number): boolean {
  return isBase64(byte) || byte === 0x3d;
}
