export const SECRET_FILE = `# One NAME=value a line. The config refers to these by name.
# The environment wins over this file, so CI does not need it.
# QA_GATEWAY_KEY=
`;

export function configFile(secretFile: string): string {
  return `// Seatrial's config. It names secrets and never holds one, so it can be committed.
{
  "$schema": "./seatrial.schema.json",
  "secretFile": ${JSON.stringify(secretFile)},

  // The most that one paid cell may spend.
  "budgetCents": 200,

  // Where the agents suite sends its agents: responses, messages and chat are a gateway's three wire formats.
  "routes": {
    // "chat": { "baseURL": "https://gateway.example/v1", "credentialEnv": "QA_GATEWAY_KEY", "model": "MODEL" }
  },

  // The model of each agent on its vendor's own API.
  // "models": { "codex": "MODEL" },

  // Without this, a suite starts a throwaway server of its own.
  // "target": { "mode": "attach", "baseURL": "https://staging.example", "expectedVersion": "1.2.3" },

  // To watch the browser, or to sign in by hand.
  // "browser": { "headed": true },

  // Each suite's own options.
  "suites": {}
}
`;
}

export const EXAMPLE_SUITE = `// A suite to start from. Its "service" is a folder: put calls to your own system in its place.
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { defineFixture, defineSuite } from "seatrial";

const folderOf = (tag: string): string => path.join(tmpdir(), \`example-\${tag}\`);

// Whatever a cell creates is a fixture, so that it is removed even after kill -9.
const project = defineFixture({
  name: "project",
  async setup({ tag }) {
    await mkdir(folderOf(tag));
    return { id: folderOf(tag) };
  },
  teardown: ({ id }) => rm(id, { recursive: true, force: true }),
  recover: ({ tag }) => (existsSync(folderOf(tag)) ? { id: folderOf(tag) } : undefined),
});

export default defineSuite({
  id: "example",
  matrix: { encoding: ["utf8", "utf16le", "latin1"], text: ["hello", "привет"] },
  unsupported: ({ encoding, text }) => (encoding === "latin1" && text !== "hello" ? "Latin-1 has no Cyrillic" : undefined),
  checkpoints: ["stored", "read_back"],
  codes: { text_changed: { meaning: "The text came back changed.", nextStep: "Compare it with the attached note.txt." } },
  fixtures: [project],
  async run(cell) {
    const { encoding, text } = cell.axes;
    const note = path.join((await cell.use(project)).id, "note");
    await cell.checkpoint("stored", () => writeFile(note, text, encoding));
    await cell.checkpoint("read_back", async () => {
      const found = await readFile(note, encoding);
      await cell.attach("note.txt", found);
      if (found !== text) cell.fail("text_changed");
    });
  },
});
`;
