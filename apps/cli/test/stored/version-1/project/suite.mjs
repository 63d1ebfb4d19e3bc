import { rmSync, writeFileSync } from "node:fs";

const thing = {
  name: "thing",
  setup({ tag }) {
    writeFileSync(`${tag}.thing`, "");
    return { id: `${tag}.thing` };
  },
  teardown: ({ id }) => rmSync(id, { force: true }),
};

export default {
  id: "stored",
  matrix: { ending: ["passes", "fails", "blocks", "dies"] },
  checkpoints: ["done"],
  fixtures: [thing],
  async run(cell) {
    await cell.use(thing);
    await cell.attach("notes.txt", "kept");
    cell.record({ model: "m", usage: { model: { status: "reported", costCents: 2 } } });
    await cell.checkpoint("done", async () => {
      if (cell.axes.ending === "fails") cell.fail("went_wrong");
      if (cell.axes.ending === "blocks") await cell.secret("ABSENT_KEY");
      if (cell.axes.ending === "dies") await new Promise(() => console.log("waiting"));
    });
  },
};
