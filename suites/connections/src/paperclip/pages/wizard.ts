import type { Locator, Response } from "@seatrial/browser";
import { CellBlocked } from "@seatrial/core/catalog";
import { z } from "zod";
import type { Connection } from "../../journey/platform-api.ts";
import type { Probe } from "../../journey/platform-pages.ts";
import { companyPath, defaultEnvironmentId } from "../api/api.ts";
import { lacksCli, testResult } from "../api/environment-test.ts";
import { id } from "../api/records.ts";
import { replaceRevokedDefault } from "../api/reuse.ts";
import { hasConnectStep } from "../catalog.ts";
import { bodyOf, companyApiURL, postedPath, submit } from "./responses.ts";
import { button, type Forms, type Screen } from "./screen.ts";

const PROBE_TIMEOUT_MS = 180_000;

/** Fills the wizard in, runs its test with the selected model, and saves the agent if the wizard lets it. */
export async function createAgent(
  screen: Screen,
  forms: Forms,
  connection: Connection,
): Promise<{ id?: string; probe: Probe }> {
  const { page, axes, environment } = screen;
  const form = page.getByRole("heading", { name: "Configure your agent" });
  // The wizard's first step runs a test of its own, and stays put if that fails.
  const connect = async (): Promise<Probe | undefined> => {
    if (!hasConnectStep(axes.agent)) return void (await forms.pickConnection(screen, connection.name));
    const probe = await watchProbe(screen, () => forms.pickConnection(screen, connection.name), form);
    return (await form.isVisible()) ? undefined : { ...probe, passed: false };
  };

  await replaceRevokedDefault(screen.http, companyPath(screen.company), connection.id);
  await forms.openWizard(screen);
  let refusal = await connect();
  if (refusal === undefined && environment.id !== (await defaultEnvironmentId(screen.http, screen.company))) {
    await page.getByRole("combobox", { name: "Environment", exact: true }).selectOption(environment.id);
    // Another environment sends the wizard back to its first step.
    if (hasConnectStep(axes.agent)) await form.waitFor({ state: "hidden" });
    refusal = await connect();
  }
  if (refusal !== undefined) return { probe: refusal };

  await forms.pickModel(screen, modelId(screen));
  const tested = button(page, /^(Test again|Retry test)$/);
  const probe = await watchProbe(screen, () => button(page, "Run test").click(), tested);
  if (await button(page, "Retry test").isVisible()) return { probe: { ...probe, passed: false } };
  const hired = await submit(button(page, "Finish setup"), companyApiURL(screen, "/agent-hires"));
  return { id: (await bodyOf(hired, z.object({ agent: z.object({ id }) }))).agent.id, probe };
}

/** OpenCode names a model after its provider. */
function modelId({ axes, route }: Screen): string {
  if (axes.agent !== "opencode") return route.model;
  return `${route.kind === "openrouter" ? "openrouter" : "paperclip"}/${route.model}`;
}

/** One test can be two requests, for two engines, so the page says when it is over. */
async function watchProbe(screen: Screen, start: () => Promise<void>, success: Locator): Promise<Probe> {
  const { page, axes } = screen;
  const replies: Response[] = [];
  const collect = (response: Response): void => {
    if (postedPath(screen, response)?.endsWith("/test-environment")) replies.push(response);
  };
  page.on("response", collect);
  try {
    await start();
    // Only the form itself has alerts that are about something else, such as its list of models.
    const refusal = page.getByRole("main").getByRole("alert").and(page.locator(":not(form *)"));
    await success.or(refusal).first().waitFor({ timeout: PROBE_TIMEOUT_MS });
  } finally {
    page.off("response", collect);
  }

  const results = await Promise.all(
    replies.map((reply) =>
      reply.ok()
        ? bodyOf(reply, testResult)
        : { status: "fail", checks: [{ code: `http_${reply.status()}`, level: "error" }] },
    ),
  );
  if (results.some(lacksCli)) throw new CellBlocked("blocked_target", "agent_cli_missing", { subject: axes.agent });
  const failed = results.flatMap(({ checks }) => checks).filter(({ level }) => level !== "info");
  const passed = results.length > 0 && results.every(({ status }) => status === "pass");
  return { passed, failedChecks: [...new Set(failed.map(({ code }) => code))] };
}
