import { buffer } from "node:stream/consumers";
import tar, { type Header } from "tar-stream";
import { type CleanEntry, type Inspection, type Place, uniqueNames } from "./inspection.ts";

export async function openTar(
  inspection: Inspection,
  archive: Buffer,
  place: Place,
  clean: CleanEntry,
): Promise<() => Promise<Buffer>> {
  const members: { header: Header; content: Buffer }[] = [];
  const extract = tar.extract();
  extract.end(archive);
  for await (const entry of extract) {
    const { header } = entry;
    const inner = inspection.enter(place, header.name);
    const isSparse = Object.keys(header.pax ?? {}).some((key) => key.startsWith("GNU.sparse"));
    if (!header.type || isSparse) throw inspection.uninspectable(inner, "this kind of tar entry is not supported");
    const content = await clean(inspection, await buffer(entry), inner, header.name);
    members.push({ header, content });
  }

  const unique = uniqueNames(members.map(({ header }) => header.name));
  const headers = members.map(({ header }): Header => {
    const mask = (text: string): string =>
      inspection.maskName(text, { ...place, entries: [...place.entries, header.name] });
    const { name, linkname, uname, gname, pax } = header;
    // The packer writes these three afresh.
    const { path: _path, linkpath: _linkpath, size: _size, ...attributes } = (pax ?? {}) as Record<string, string>;
    return {
      ...header,
      name: unique(name, mask(name)),
      linkname: linkname && unique(linkname, mask(linkname)),
      uname: uname && mask(uname),
      gname: gname && mask(gname),
      pax: pax && Object.fromEntries(Object.entries(attributes).map(([key, value]) => [mask(key), mask(value)])),
    };
  });

  return () => {
    const pack = tar.pack();
    for (const [index, { content }] of members.entries())
      pack.entry({ ...(headers[index] as Header), size: content.length }, content);
    pack.finalize();
    return buffer(pack);
  };
}
