import { tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { startPlatform } from "../../src/practice/start.ts";

test("a platform that exits before it names its address has not started", async () => {
  const context = { options: { fault: "none-such" }, privateFolder: tempFolder, processFolder: tempFolder };
  await expect(startPlatform(context as never)).rejects.toMatchObject({
    code: "practice_not_started",
    cause: expect.stringContaining("fault"),
  });
});
