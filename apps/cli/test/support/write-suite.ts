import type { Cli } from "@seatrial/testing";

/**
 * Writes a suite with the checkpoints `a` and `b`, in which each body is one cell's whole `run`, and gives the arguments
 * that run it. It is plain JavaScript, which loads without a compiler.
 */
export function writeSuite(cli: Cli, bodies: Record<string, string>, fields = ""): string[] {
  const cells = Object.entries(bodies).map(([name, body]) => `${name}: async (cell, pass) => { ${body} }`);
  cli.write(
    "suite.mjs",
    `import fs from "node:fs";
    ${fields.includes("z.") ? 'import { z } from "seatrial/zod";' : ""}
    const blockUntil = (file) => {
      while (!fs.existsSync(file)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    };
    const cells = { ${cells.join(",\n")} };
    export default {
      id: "s", matrix: { name: Object.keys(cells) }, checkpoints: ["a", "b"], ${fields}
      run: (cell) => cells[cell.axes.name](cell, async (...names) => {
        for (const name of names.length > 0 ? names : ["a", "b"]) await cell.checkpoint(name, () => {});
      }),
    };`,
  );
  return ["run", "--suite", "suite.mjs"];
}
