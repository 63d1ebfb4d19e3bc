import { copyFileSync, globSync, readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Every package builds with this file. Its entries are the `dist/*.js` files that its package.json names.
const manifest = readFileSync("package.json", "utf8");
const packageName: string = JSON.parse(manifest).name;
const names = [...manifest.matchAll(/dist\/([\w/-]+)\.js"/g)].map((match) => match[1]);

// Every process of a run loads core. Built in, zod is one file instead of a hundred, and no CommonJS has to be parsed.
const inlined = packageName === "@seatrial/core" ? ["zod", "fastest-levenshtein"] : [];

export default defineConfig({
  entry: Object.fromEntries(names.map((name) => [name, `src/${name}.ts`])),
  format: "esm",
  target: "node26",
  removeNodeProtocol: false,
  noExternal: inlined,
  // Bundling turns constants into variables, which the redactor's loops would read at every turn. This writes them out.
  minifySyntax: packageName === "@seatrial/redaction",
  async onSuccess() {
    for (const name of inlined)
      copyFileSync(globSync(`node_modules/${name}/LICENSE*`)[0] as string, `dist/${name}.LICENSE`);
  },
  clean: true,
  silent: true,
});
