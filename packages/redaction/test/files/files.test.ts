import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { deflateSync, gunzipSync, gzipSync, inflateSync } from "node:zlib";
import { tempFolder } from "@seatrial/testing";
import { unzipSync, zipSync } from "fflate";
import tar from "tar-stream";
import { expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { MARKER } from "../support/leaks.ts";
import { seeded } from "../support/random.ts";

const random = seeded("files");
const [key, other] = [random.text(40), random.text(40)];
const redactor = createRedactor({ secrets: { KEY: key, OTHER: other } });

type Entries = Record<string, string | Buffer>;
const zip = (entries: Entries, level: 0 | 6 = 6): Buffer =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(entries).map(([name, data]) => [name, Buffer.from(data)])), { level }),
  );
const unzip = (archive: Uint8Array): Record<string, string> =>
  Object.fromEntries(Object.entries(unzipSync(archive)).map(([name, data]) => [name, Buffer.from(data).toString()]));

function pack(entries: Entries, link = "elsewhere"): Promise<Buffer> {
  const archive = tar.pack();
  for (const [name, data] of Object.entries(entries)) archive.entry({ name, mode: 0o755 }, data);
  archive.entry({ name: "link", type: "symlink", linkname: link });
  archive.finalize();
  return buffer(archive);
}

async function unpack(archive: Buffer): Promise<(tar.Header & { content: Buffer })[]> {
  const entries = [];
  const extract = tar.extract();
  extract.end(archive);
  for await (const entry of extract) entries.push({ ...entry.header, content: await buffer(entry) });
  return entries;
}

function save(content: string | Buffer, name = "in"): string {
  const file = path.join(tempFolder(), name);
  writeFileSync(file, content);
  return file;
}

/** Also checks that a scan finds something in the input and nothing in the output. */
async function redact(content: string | Buffer): Promise<Buffer> {
  const file = save(content);
  expect(await redactor.scanFile(file)).not.toEqual([]);
  await redactor.file(file, file);
  expect(await redactor.scanFile(file)).toEqual([]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  return readFileSync(file);
}

test("rewrites a large plain file, and gives positions in it", async () => {
  const filler = "an ordinary line\n".repeat(61_680);
  const text = (secret: string): string => `${filler}${secret}\n${filler}${filler}${secret}`;
  expect((await redact(text(key))).equals(Buffer.from(text(MARKER)))).toBe(true);
  const starts = (await redactor.scanFile(save(text(key)))).map(({ start }) => start);
  expect(starts).toEqual([filler.length, 3 * filler.length + 41]);
});

test("rewrites gzip of several members, and zlib", async () => {
  expect(gunzipSync(await redact(Buffer.concat([gzipSync("a "), gzipSync(key)]))).toString()).toBe(`a ${MARKER}`);
  expect(inflateSync(await redact(deflateSync(key))).toString()).toBe(MARKER);
});

test.each([0, 6] as const)("rewrites the contents and names of a zip at level %i", async (level) => {
  const archive = zip(
    { "dir/": "", "dir/é.txt": `a ${key}`, [`${key}.log`]: "one", [`${other}.log`]: "two", empty: "" },
    level,
  );
  expect(unzip(await redact(archive))).toEqual({
    "dir/": "",
    "dir/é.txt": `a ${MARKER}`,
    [`${MARKER}.log`]: "one",
    [`${MARKER}-2.log`]: "two",
    empty: "",
  });
});

test("rewrites a zip in a tar in a gzip, with long names and links", async () => {
  const long = `${"folder/".repeat(50)}é`;
  const archive = gzipSync(await pack({ "a.zip": zip({ "b.txt": key }), [long + key]: "fine" }, key));
  expect(await redactor.scanFile(save(archive))).toEqual([
    { entry: "a.zip!/b.txt", label: "KEY", form: "plain", start: 0, end: 40 },
    expect.objectContaining({ entry: long + MARKER, inName: true }),
    expect.objectContaining({ entry: "link", inName: true }),
  ]);
  const [inner, named, link] = await unpack(gunzipSync(await redact(archive)));
  expect(unzip(inner?.content ?? Buffer.alloc(0))).toEqual({ "b.txt": MARKER });
  expect([named, link]).toMatchObject([{ name: long + MARKER, mode: 0o755 }, { linkname: MARKER }]);
});

test.each([0, 1_500_000])("rewrites a zip that is embedded in HTML after %i bytes", async (length) => {
  const html = `${" ".repeat(length)}<p>${key}</p><script>"data:application/zip;base64,${zip({ a: key }).toString("base64")}"</script>`;
  const [before, packed = "", after] = (await redact(html))
    .toString()
    .trimStart()
    .split(/base64,([^"]+)/);
  expect([before, after]).toEqual([`<p>${MARKER}</p><script>"data:application/zip;`, '"</script>']);
  expect(unzip(Buffer.from(packed, "base64"))).toEqual({ a: MARKER });
});

test("drops a secret that belongs to no entry", async () => {
  const commented = Buffer.concat([zip({ a: "fine" }).subarray(0, -2), Buffer.from([40, 0]), Buffer.from(key)]);
  expect(unzip(await redact(commented))).toEqual({ a: "fine" });
  const plain = gzipSync("fine");
  const named = Buffer.concat([
    Buffer.from([0x1f, 0x8b, 8, 8]),
    plain.subarray(4, 10),
    Buffer.from(`${key}\0`),
    plain.subarray(10),
  ]);
  expect(gunzipSync(await redact(named)).toString()).toBe("fine");
});

test("a clean archive is copied byte for byte", async () => {
  const archive = zip({ "a.tgz": gzipSync(await pack({ b: "fine" }), { level: 9 }) });
  const file = save(archive);
  await redactor.file(file, `${file}.out`);
  expect(readFileSync(`${file}.out`)).toEqual(archive);
});

/** Changes a field of the only entry in a zip's directory. */
function withField(offset: number, bytes: number[]): Buffer {
  const archive = zip({ a: key.repeat(9) });
  archive.set(bytes, archive.lastIndexOf("PK\x01\x02") + offset);
  return archive;
}

test.each([
  ["a cut gzip", () => gzipSync(key).subarray(0, 30), "cannot_inspect"],
  ["a cut zip", () => zip({ a: key }).subarray(0, 60), "cannot_inspect"],
  ["a cut tar", async () => (await pack({ a: key.repeat(99) })).subarray(0, 1024), "cannot_inspect"],
  [
    "an archive after the end of a gzip",
    () => Buffer.concat([gzipSync("a"), Buffer.alloc(9), gzipSync(key.repeat(9))]),
    "cannot_inspect",
  ],
  [
    "two zips joined",
    () => Buffer.concat([zip({ a: "fine" }), zip({ b: key.repeat(9) }), zip({ a: "fine" })]),
    "cannot_inspect",
  ],
  ["an encrypted zip", () => withField(8, [1]), "cannot_inspect"],
  ["an unknown zip method", () => withField(10, [14]), "cannot_inspect"],
  ["a wrong checksum", () => withField(16, [1, 2, 3, 4]), "cannot_inspect"],
  ["a size that is too small", () => withField(24, [1, 0]), "cannot_inspect"],
  ["xz in a zip", () => zip({ [key]: Buffer.from("fd377a585a0000", "hex") }), "cannot_inspect"],
  ["a zip after other bytes", () => Buffer.concat([Buffer.from("#!/bin/sh\n"), zip({ a: key })]), "cannot_inspect"],
  ["a zip that declares a bomb", () => withField(24, [0, 0, 0, 0x7f]), "limit_exceeded"],
  ["a gzip bomb", () => gzipSync(Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(1 << 20))))), "limit_exceeded"],
  [
    "nine layers",
    () => Array.from({ length: 9 }).reduce<Buffer>((inner) => gzipSync(inner), Buffer.from("a")),
    "limit_exceeded",
  ],
])("%s is an error, and leaves no output", async (_name, make, code) => {
  const file = save(await make());
  const refusal = { code, message: expect.not.stringContaining(key) };
  await expect(redactor.scanFile(file)).rejects.toMatchObject(refusal);
  await expect(redactor.file(file, `${file}.out`)).rejects.toMatchObject(refusal);
  expect(readdirSync(path.dirname(file))).toEqual(["in"]);
});

test("a missing file or a folder is an error that shows no secret", async () => {
  const folder = tempFolder();
  const refusal = { code: "file_error", message: expect.not.stringContaining(key) };
  await expect(redactor.file(path.join(folder, key), path.join(folder, "out"))).rejects.toMatchObject(refusal);
  await expect(redactor.file(save("a"), folder)).rejects.toMatchObject(refusal);
  await expect(redactor.scanFile(folder)).rejects.toMatchObject(refusal);
  expect(existsSync(path.join(folder, "out"))).toBe(false);
});
