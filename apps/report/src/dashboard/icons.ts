import type { Status } from "../words.ts";

/** Strokes on a 16 by 16 grid. Each status has a shape of its own, so that none depends on colour. */
export const ICONS: Record<Status, string> = {
  passed: "M3 8.5l3.4 3.4L13 4.6",
  failed: "M4 4l8 8M12 4l-8 8",
  invalid: "M8 3v6M8 12.6v.4",
  interrupted: "M9.5 2L4.5 8.5h7L6.5 14",
  blocked: "M5.5 3.5v9M10.5 3.5v9",
  not_run: "M8 3a5 5 0 100 10A5 5 0 008 3z",
  not_selected: "M5 8h6",
  unsupported: "M4 12l8-8",
};

/** A hull on the water under one sail. */
export const LOGO = "M8 1.5v8M8 2l4.5 7.5H8M2 11.5h12l-2 3H4z";
