import { entriesOf, listFiles } from "../files.ts";

const ATTEMPT = /^cells\/(?:.*\/)?attempt-[1-9]\d{0,8}(\.partial)?$/s;
const RECORD = /^(?:plan|runs\/[^/]+)\.json$/;
const MAX_DEPTH = 64;

export type Found =
  /** An attempt's folder with what is in it, or one whose writer died before the rename. */
  | { kind: "attempt" | "partial"; path: string; files: Map<string, boolean> }
  /** A record is the plan or a run record. */
  | { kind: "record" | "other"; path: string; isFile: boolean };

/** One that is still to be looked into. */
interface Folder {
  kind: "folder";
  path: string;
  depth: number;
}

export type Branch = Found | Folder;

/** Everything in a campaign's folder, or in some of its branches, in a fixed order. No link is followed. */
export function walkCampaign(campaign: string, branches: Branch[] = topOf(campaign)): Found[] {
  const found: Found[] = [];
  const visit = (branch: Branch): void => {
    if (isFolder(branch)) lookInto(campaign, branch).forEach(visit);
    else found.push(branch);
  };
  branches.forEach(visit);
  return found;
}

/** Goes down a level at a time until there are this many folders left to walk, or none. */
export function splitCampaign(campaign: string, folders: number): Branch[] {
  let branches = topOf(campaign);
  for (;;) {
    const left = branches.filter(isFolder).length;
    if (left === 0 || left >= folders) return branches;
    branches = branches.flatMap((branch) => (isFolder(branch) ? lookInto(campaign, branch) : branch));
  }
}

/** Files come before folders, so that the plan is known before any attempt. */
function topOf(campaign: string): Branch[] {
  const top = lookInto(campaign, { kind: "folder", path: "", depth: 0 });
  return top.sort((first, second) => Number(isFolder(first)) - Number(isFolder(second)));
}

function isFolder(branch: Branch): branch is Folder {
  return branch.kind === "folder";
}

function lookInto(campaign: string, { path, depth }: Folder): Branch[] {
  const folder = `${campaign}/${path}`;
  const entries = entriesOf(folder);
  const attempt = ATTEMPT.exec(path);
  // An axis value may be called attempt-1 too, but its folder holds only folders.
  if (attempt && (entries.length === 0 || entries.some((entry) => !entry.isDirectory()))) {
    return [{ kind: attempt[1] ? "partial" : "attempt", path, files: listFiles(folder, { entries }) }];
  }
  return entries.map((entry) => {
    const inside = depth === 0 ? entry.name : `${path}/${entry.name}`;
    if (entry.isDirectory() && depth < MAX_DEPTH) return { kind: "folder", path: inside, depth: depth + 1 };
    return { kind: RECORD.test(inside) ? "record" : "other", path: inside, isFile: entry.isFile() };
  });
}
