// The whole state of the page is in the URL's fragment, so any view can be linked to and reloaded.
import { useEffect, useState } from "preact/hooks";

export type View = URLSearchParams;
export type Changes = Record<string, string | undefined>;

export const FILTERS = /^(q|status|only|cause|suite|where\..*)$/;

export function useView(): View {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setHash(location.hash);
    addEventListener("hashchange", update);
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  return new URLSearchParams(hash.slice(1));
}

export function linkTo(changes: Changes): string {
  const view = new URLSearchParams(location.hash.slice(1));
  for (const [name, value] of Object.entries(changes)) {
    if (value) view.set(name, value);
    else view.delete(name);
  }
  return `#${view.toString().replace(/%2F|%2C/g, decodeURIComponent)}`;
}

/** Changes the view without adding to the browser's history. */
export function change(changes: Changes): void {
  history.replaceState(null, "", linkTo(changes));
  dispatchEvent(new Event("hashchange"));
}

export function withoutFilters(view: View): Changes {
  return Object.fromEntries([...view.keys()].filter((name) => FILTERS.test(name)).map((name) => [name, undefined]));
}

export function listIn(view: View, name: string): string[] {
  return view.get(name)?.split(",").filter(Boolean) ?? [];
}
