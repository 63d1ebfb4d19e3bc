export type Format = "plain" | "gzip" | "zlib" | "zip" | "tar" | { unsupported: string };

/** How many bytes of a file `formatOf` needs. */
const HEAD_LENGTH = 512;
/** A zip or gzip file in a data URL, which is how Playwright's HTML report holds its results. */
export const EMBEDDED_STARTS: readonly string[] = [";base64,UEsDB", ";base64,H4sI"];
const END_RECORD_LENGTH = 22;

const SIGNATURES: readonly (readonly [hex: RegExp, Format])[] = [
  [/^1f8b08/, "gzip"],
  [/^78(?:01|9c|da)/, "zlib"],
  [/^504b(?:0304|0506|0708)/, "zip"],
  [/^.{514}7573746172(?:00|2020)/, "tar"],
  [/^425a683[1-9]314159265359/, { unsupported: "bzip2" }],
  [/^fd377a585a00/, { unsupported: "xz" }],
  [/^5d0000..00/, { unsupported: "LZMA" }],
  [/^28b52ffd/, { unsupported: "Zstandard" }],
  [/^04224d18/, { unsupported: "LZ4" }],
  [/^4c5a495001/, { unsupported: "lzip" }],
  [/^1f9d90/, { unsupported: "compress" }],
  [/^377abcaf271c/, { unsupported: "7z" }],
  [/^526172211a07/, { unsupported: "RAR" }],
  [/^4d53434600000000/, { unsupported: "cabinet" }],
  [/^213c617263683e0a64656269616e/, { unsupported: "Debian package" }],
  [/^edabeedb/, { unsupported: "RPM" }],
  [/^5041434b0000000[23]/, { unsupported: "Git pack" }],
  [/^255044462d/, { unsupported: "PDF" }],
];

/** Goes by content, as names mislead. Only Brotli has no signature. */
export function formatOf(head: Uint8Array, name = ""): Format {
  const hex = Buffer.from(head.subarray(0, HEAD_LENGTH)).toString("hex");
  const known = SIGNATURES.find(([signature]) => signature.test(hex))?.[1];
  return known ?? (name.endsWith(".br") ? { unsupported: "Brotli" } : "plain");
}

/** Returns a test for the chunks of one input, in order: whether what has come so far is, or holds, an archive. */
export function watchForArchive(name = ""): (chunk: Buffer) => boolean {
  let head = Buffer.alloc(0);
  let tail = Buffer.alloc(0);
  return (chunk) => {
    if (head.length < HEAD_LENGTH) {
      head = Buffer.concat([head, chunk.subarray(0, HEAD_LENGTH)]);
      if (formatOf(head, name) !== "plain") return true;
    }
    const seam = Buffer.concat([tail, chunk.subarray(0, END_RECORD_LENGTH)]);
    tail = Buffer.concat([tail, chunk.subarray(-END_RECORD_LENGTH)]).subarray(-END_RECORD_LENGTH);
    return endsLikeZip(tail) || embedsArchive(seam) || embedsArchive(chunk);
  };
}

/** A zip is read from its end, so a program or an image can have one attached. */
export function endsLikeZip(tail: Buffer): boolean {
  return tail.length >= END_RECORD_LENGTH && tail.readUInt32LE(tail.length - END_RECORD_LENGTH) === 0x06054b50;
}

function embedsArchive(bytes: Buffer): boolean {
  return bytes.includes(";base64,") && EMBEDDED_STARTS.some((start) => bytes.includes(start));
}
