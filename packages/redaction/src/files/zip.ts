import { isUtf8 } from "node:buffer";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";
import yauzl, { type Entry } from "yauzl";
import { type CleanEntry, type Inspection, type Place, uniqueNames, ZLIB_OPTIONS } from "./inspection.ts";

const STORED = 0;
const DEFLATED = 8;
const LOCAL_HEADER_START = "PK\x03\x04";
const LOCAL_HEADER_LENGTH = 30;
const MOST_ENTRIES_WRITTEN = 0xffff;
const inflate = promisify(zlib.inflateRaw);
const deflate = promisify(zlib.deflateRaw);

interface Member {
  entry: Entry;
  name: string;
  /** The packed bytes of an entry that stays as it is, or the content to pack. */
  data: { deflated: Buffer } | { content: Buffer };
}

export async function openZip(
  inspection: Inspection,
  archive: Buffer,
  place: Place,
  clean: CleanEntry,
): Promise<() => Promise<Buffer>> {
  const entries = await listEntries(archive);
  // The sizes are declared up front, so a bomb is refused before anything is unpacked.
  for (const entry of entries) inspection.spend(entry.uncompressedSize, place);
  const unique = uniqueNames(entries.map(nameOf));
  const members: Member[] = [];
  checkLayout(archive, entries);
  for (const entry of entries) {
    const name = nameOf(entry);
    const inner = inspection.enter(place, name);
    if (entry.isEncrypted()) throw inspection.uninspectable(inner, "it is encrypted");
    const method = entry.compressionMethod;
    if (method !== STORED && method !== DEFLATED)
      throw inspection.uninspectable(inner, `zip method ${method} is not supported`);

    const packed = archive.subarray(dataStart(archive, entry)).subarray(0, entry.compressedSize);

    const content = method === STORED ? packed : await unpack(packed, entry.uncompressedSize);
    if (zlib.crc32(content) !== entry.crc32) throw new Error("a checksum is wrong");

    const newName = unique(name, inspection.maskName(name, inner));
    const cleaned = await clean(inspection, content, inner, name);
    const data = cleaned === content && method === DEFLATED ? { deflated: packed } : { content: cleaned };
    if (inspection.rewrites) members.push({ entry, name: newName, data });
  }
  return () => {
    if (members.length <= MOST_ENTRIES_WRITTEN) return writeZip(members);
    throw inspection.overLimit(place, `a zip of more than ${MOST_ENTRIES_WRITTEN} entries cannot be rewritten`);
  };
}

function listEntries(archive: Buffer): Promise<Entry[]> {
  return new Promise((resolve, reject) => {
    // Nothing is extracted, so names such as `../x` need not be refused.
    yauzl.fromBuffer(archive, { decodeStrings: false }, (error, zip) => {
      if (error) return reject(error);
      const entries: Entry[] = [];
      zip.on("entry", (entry: Entry) => entries.push(entry));
      zip.on("end", () => resolve(entries));
      zip.on("error", reject);
    });
  });
}

function nameOf(entry: Entry): string {
  // Many zip programs write UTF-8 without saying so.
  if (isUtf8(entry.fileNameRaw)) return entry.fileNameRaw.toString();
  return yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, true);
}

/** Two zips joined, or one whose directory was edited, hold entries that no reader lists. */
function checkLayout(archive: Buffer, entries: Entry[]): void {
  let end = 0;
  const checkGap = (start: number): void => {
    if (start < end) throw new Error("its entries overlap");
    const gap = archive.subarray(end, start);
    if (gap.length > LOCAL_HEADER_LENGTH && gap.includes(LOCAL_HEADER_START))
      throw new Error("it has unlisted entries");
  };
  for (const entry of entries.toSorted((a, b) => a.relativeOffsetOfLocalHeader - b.relativeOffsetOfLocalHeader)) {
    checkGap(entry.relativeOffsetOfLocalHeader);
    end = dataStart(archive, entry) + entry.compressedSize;
  }
  checkGap(archive.length);
}

function dataStart(archive: Buffer, { relativeOffsetOfLocalHeader: header }: Entry): number {
  return header + LOCAL_HEADER_LENGTH + archive.readUInt16LE(header + 26) + archive.readUInt16LE(header + 28);
}

/** A trip through the thread pool costs more than unpacking a small entry. */
async function unpack(packed: Buffer, size: number): Promise<Buffer> {
  if (packed.length === 0) return packed;
  const options = { maxOutputLength: size + 1, chunkSize: Math.max(64, size + 1) };
  return size < ZLIB_OPTIONS.chunkSize ? zlib.inflateRawSync(packed, options) : inflate(packed, options);
}

async function writeZip(members: Member[]): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { entry, name, data } of members) {
    const isKept = "deflated" in data;
    const file: ZipInputFile = {
      filename: name,
      compression: DEFLATED,
      size: isKept ? entry.uncompressedSize : data.content.length,
      crc: isKept ? entry.crc32 : zlib.crc32(data.content),
      // An empty date field would read as 1979, which a zip cannot hold.
      mtime: Math.max(entry.getLastModDate().getTime(), new Date(1980, 0, 1).getTime()),
      os: entry.versionMadeBy >> 8,
      attrs: entry.externalFileAttributes,
    };
    zip.add(file);
    file.ondata?.(
      null,
      (isKept ? data.deflated : await deflate(data.content, ZLIB_OPTIONS)) as Uint8Array<ArrayBuffer>,
      true,
    );
  }
  zip.end();
  return Buffer.concat(chunks);
}
