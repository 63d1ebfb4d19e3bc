import { randomBytes } from "node:crypto";
import type { SessionEvent } from "../driver.ts";
import { EDIT, filesPrompt, RECALL_PROMPT } from "../prompts.ts";
import type { Scenario } from "../scenario.ts";
import type { Seat, Trial } from "../trial.ts";
import { Turn } from "../turn.ts";

const FILE = "notes.txt";

interface Edited extends Seat {
  events: SessionEvent[];
  /** No prompt holds this text. */
  expected: string;
}

export const files: Scenario = {
  checkpoints: ["turns_completed", "bytes_exact", "tools_on_record"],
  async run(trial) {
    const { cell, driver } = trial;
    const edits = await cell.checkpoint("turns_completed", () =>
      trial.forEachActor(async (actor) => writeReadEdit(trial, await trial.seat("files", actor))),
    );
    await cell.checkpoint("bytes_exact", async () => {
      for (const edit of edits) await checkBytes(trial, edit);
    });
    await cell.checkpoint("tools_on_record", () => {
      for (const subject of [driver.tools.write, driver.tools.read, driver.tools.edit]) {
        const completes = ({ toolCall }: SessionEvent): boolean => toolCall?.name === subject && toolCall.completed;
        if (!edits.every(({ events }) => events.some(completes))) cell.fail("tool_completion_missing", { subject });
      }
    });
  },
};

export const history: Scenario = {
  checkpoints: ["file_edited", "text_recalled"],
  async run(trial) {
    const { cell } = trial;
    const { session, expected } = await cell.checkpoint("file_edited", async () => {
      const edit = await writeReadEdit(trial, await trial.seat("files"));
      await checkBytes(trial, edit);
      return edit;
    });
    await cell.checkpoint("text_recalled", async () => {
      const turn = await Turn.start(trial, session, RECALL_PROMPT);
      const events = await turn.finish();
      if (events.some(({ toolCall }) => toolCall)) cell.fail("history_needed_tool");
      const answer = events.map(({ text = "" }) => text).join("");
      if (!answer.includes(expected)) cell.fail("history_lost");
    });
  },
};

async function writeReadEdit(trial: Trial, seat: Seat): Promise<Edited> {
  const { tools } = trial.driver;
  const nonce = randomBytes(8).toString("hex");
  const path = seat.workspace.pathOf(FILE);
  const turn = await Turn.start(trial, seat.session, filesPrompt(tools, path, `${EDIT.from}-${nonce}`));
  // Each tool may ask once, which also bounds the loop.
  const mayAsk = new Set([tools.write, tools.read, tools.edit]);
  for (let request = await turn.nextRequest(); request; request = await turn.nextRequest()) {
    if (!mayAsk.delete(request.tool) || !isSameFile(request.input?.path, path)) {
      trial.cell.fail("permission_request_differs");
    }
    await turn.decide(request, "allow");
  }
  return { ...seat, events: await turn.finish(), expected: `${EDIT.to}-${nonce}` };
}

/** An agent may spell a relative path out in full. */
function isSameFile(asked: string | undefined, path: string): boolean {
  return asked === path || (!path.startsWith("/") && asked?.endsWith(`/${path}`) === true);
}

async function checkBytes(trial: Trial, { workspace, expected }: Edited): Promise<void> {
  const bytes = await trial.observe(workspace, FILE);
  if (bytes === undefined || !Buffer.from(expected).equals(bytes)) trial.cell.fail("file_bytes_wrong");
}
