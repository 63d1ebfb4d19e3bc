import type { VNode } from "preact";
import type { AttemptDetails } from "../../dashboard/data.ts";
import { formatNumber, shortHash } from "../../words.ts";
import { Table } from "./tables.tsx";

const MAX_SCREENSHOTS = 12;

export function Screenshots({ attempt: { folder, files = [] } }: { attempt: AttemptDetails }): VNode | null {
  const images = files.filter(({ name }) => /\.(png|jpe?g|webp|gif)$/i.test(name));
  if (folder === undefined || images.length === 0) return null;
  return (
    <>
      <h3>Screenshots</h3>
      {images.slice(0, MAX_SCREENSHOTS).map(({ name }) => (
        <figure key={name}>
          <a href={addressOf(folder, name)}>
            <img src={addressOf(folder, name)} alt={`Screenshot ${name}`} />
          </a>
          <figcaption>{name} is private: pixels cannot be redacted.</figcaption>
        </figure>
      ))}
    </>
  );
}

export function Evidence({ attempt }: { attempt: AttemptDetails }): VNode {
  const { folder, files = [], lacking, problems } = attempt;
  const rows = files.map(({ name, size, sha256, private: isPrivate }) => [
    <>
      {folder === undefined ? name : <a href={addressOf(folder, name)}>{name}</a>}{" "}
      {isPrivate && <span class="flag">private</span>}
    </>,
    formatNumber(size),
    <code key="hash" title={sha256}>
      {shortHash(sha256)}
    </code>,
  ]);
  return (
    <>
      <Table title="Not as sealed" head={["File", "Problem"]} rows={problems?.map(({ path, kind }) => [path, kind])} />
      <Table title="Manifest" head={["File", "Bytes", "SHA-256"]} rows={rows} />
      <Table title="Not in the evidence" head={["File", "Why"]} rows={lacking} />
    </>
  );
}

function addressOf(folder: string, name: string): string {
  return `./${`${folder}/${name}`.split("/").map(encodeURIComponent).join("/")}`;
}
