import { defineFixture, defineSuite } from "seatrial";
import { createChallenge } from "seatrial/oracle";
import { createRedactor } from "seatrial/redaction";
import { z } from "seatrial/zod";

export const project = defineFixture({
  name: "project",
  setup: ({ tag }) => ({ id: tag }),
  teardown: (receipt) => void receipt.id.length,
});

export const challenge = createChallenge();
export const redactor = createRedactor();

export default defineSuite({
  id: "smoke",
  matrix: { region: ["eu", "us"] },
  options: z.object({ size: z.number().default(1) }),
  checkpoints: ["verified"],
  fixtures: [project],
  async run(cell) {
    const { id } = await cell.use(project);
    // @ts-expect-error: a receipt keeps its type.
    id satisfies number;
    // @ts-expect-error: so does an axis,
    cell.axes.region satisfies "asia";
    // @ts-expect-error: and an option.
    cell.options.size satisfies string;
    await cell.checkpoint("verified", () => {
      if (challenge.turns[0].verify(new Uint8Array()).ok) throw new Error("An empty artifact passed.");
    });
  },
});
