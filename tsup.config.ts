import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Every package builds with this file. Its entries are the `dist/*.js` files that its package.json names.
const manifest = readFileSync("package.json", "utf8");
const names = [...manifest.matchAll(/dist\/([\w/-]+)\.js"/g)].map((match) => match[1]);

export default defineConfig({
  entry: Object.fromEntries(names.map((name) => [name, `src/${name}.ts`])),
  format: "esm",
  target: "node22",
  removeNodeProtocol: false,
  clean: true,
  silent: true,
});
