import type { Locator } from "@seatrial/browser";
import { CellFailure } from "@seatrial/core/catalog";
import { z } from "zod";
import type { Visit } from "../../journey/driver.ts";
import type { Choices, PlatformPages } from "../../journey/platform-pages.ts";
import { readBuild } from "../api/capabilities.ts";
import { id } from "../api/records.ts";
import { newerBuildForms } from "./newer-build.ts";
import { releaseForms } from "./release.ts";
import { bodyOf, companyApiURL, submit } from "./responses.ts";
import { saveKey } from "./save-key.ts";
import { button, companyURL, type Forms, keyField, type Screen } from "./screen.ts";
import { SignInWatch } from "./sign-in.ts";
import { createAgent } from "./wizard.ts";

const PAGE_TIMEOUT_MS = 60_000;

export function createPages({ session: { page }, baseURL, http, adoptSignIn }: Visit, choices: Choices): PlatformPages {
  const screen: Screen = { ...choices, page, baseURL, http };
  page.setDefaultTimeout(PAGE_TIMEOUT_MS);
  const signIns = new SignInWatch(screen, adoptSignIn);
  const composer = page.getByTestId("task-chat-composer-input").last();

  /** Does one thing on the pages of the target's build, and names it if the page never offers what it needs. */
  async function step<Value>(subject: string, work: (forms: Forms) => Promise<Value>): Promise<Value> {
    try {
      return await work((await readBuild(http)).hasRouting ? newerBuildForms : releaseForms);
    } catch (cause) {
      throw isTimeout(cause) ? new CellFailure("page_not_as_expected", { subject, cause }) : cause;
    } finally {
      await signIns.settled();
    }
  }

  return {
    saveConnection: (enterKey) =>
      step("save a connection", async (forms) => {
        await forms.openNewConnection(screen);
        await enterKey?.(keyField(page));
        return saveKey(screen);
      }),
    beginSignIn: () => step("begin a sign-in", (forms) => signIns.begin(() => forms.openNewConnection(screen))),
    watchSignIn: () => signIns.status(),
    showsConnection: ({ name }) =>
      step("list the connections", async () => {
        await page.goto(companyURL(screen, "/apps"));
        // The catalog may put the owner's name in front.
        return appears(page.getByRole("main").getByRole("button").filter({ hasText: name }));
      }),
    createAgent: (connection) => step("set an agent up", (forms) => createAgent(screen, forms, connection)),
    sendTask: (_agent, prompt) =>
      step("send a task", async (forms) => {
        await page.goto(companyURL(screen, "/issues"));
        await button(page, /^New task$/i)
          .first()
          .click();
        // The list of assignees is a dialog too.
        const editor = page.getByRole("textbox", { name: "editable markdown" });
        const dialog = page.getByRole("dialog").filter({ has: editor });
        await dialog.locator(editor).fill(prompt);
        const title = dialog.getByRole("textbox", { name: "Task title" });
        if (await title.isVisible()) await title.fill(choices.name);
        await forms.pickAssignee(screen, dialog);
        const created = await submit(button(dialog, /^Create task$/i), companyApiURL(screen, "/issues"));
        const task = await bodyOf(created, z.object({ id, identifier: id }));
        return { id: task.id, url: companyURL(screen, `/issues/${task.identifier}`) };
      }),
    sendReply: (task, prompt) =>
      step("send a reply", async () => {
        await page.goto(task.url);
        await composer.getByRole("textbox").fill(prompt);
        const send = page.getByTestId("task-chat-composer-send").last();
        await bodyOf(await submit(send, /\/api\/issues\/[^/]+\/comments$/), z.unknown());
      }),
    reloadTask: (task) =>
      step("show the task", async () => {
        await page.goto(task.url);
        await composer.waitFor();
      }),
    async findDownload(attachment) {
      const link = page.locator(`a[href*="/api/attachments/${attachment.id}/content"]:visible`).first();
      return (await appears(link)) ? ((await link.getAttribute("href")) ?? undefined) : undefined;
    },
  };
}

async function appears(element: Locator): Promise<boolean> {
  try {
    await element.first().waitFor();
    return true;
  } catch (error) {
    if (isTimeout(error)) return false;
    throw error;
  }
}

function isTimeout(error: unknown): boolean {
  return error instanceof Error && error.name === "TimeoutError";
}
