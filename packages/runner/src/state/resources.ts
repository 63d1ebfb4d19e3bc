import type { Resource } from "@seatrial/core";
import { type FixtureEntry, isLeftOver } from "@seatrial/core/fixtures";

export function isUnremoved({ status }: Pick<Resource, "status">): boolean {
  return status === "failed" || status === "unknown";
}

/** What became of a fixture, by its own teardown. */
export function resourceOf({ intent, saved, ending }: FixtureEntry): Resource {
  const receipt = saved?.receipt;
  const id = typeof receipt === "object" && receipt !== null && "id" in receipt ? receipt.id : receipt;
  return {
    fixture: intent.fixture,
    tag: intent.tag,
    id: typeof id === "string" || typeof id === "number" ? String(id).slice(0, 300) : undefined,
    ...(ending ?? { status: "unknown", code: "runner_died" }),
  };
}

/** The same, except that what lived in a destroyed target counts as removed. */
export function finalResourceOf(entry: FixtureEntry): Resource {
  const resource = resourceOf(entry);
  const { fixture, tag, id } = resource;
  return isUnremoved(resource) && !isLeftOver(entry) ? { fixture, tag, id, status: "removed" } : resource;
}
