import { guardedScreenshot, type Page } from "@seatrial/browser";
import type { Cell } from "@seatrial/core";
import { throwCoded } from "./browser-errors.ts";

/** Attaches a private screenshot, if the page is at the origin and path of `url`. A secret on it is a `secret_leak`. */
export async function attachScreenshot(
  cell: Pick<Cell, "attach" | "redactor">,
  page: Page,
  { url, name = "screenshot.png" }: { url: string; name?: string },
): Promise<void> {
  const { origin, pathname: path } = new URL(url);
  const png = await guardedScreenshot(page, { origin, path, redactor: cell.redactor }).catch(throwCoded);
  await cell.attach(name, png, { private: true });
}
