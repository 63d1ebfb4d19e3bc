// The pages of release 2026.916.1.
import { hasConnectStep } from "../catalog.ts";
import { companyApiURL } from "./responses.ts";
import {
  button,
  type Forms,
  keyField,
  openConnector,
  openVendorTile,
  type Screen,
  useSaved,
  vendorTile,
  wizardURL,
} from "./screen.ts";

const CONNECTORS: Record<string, string> = {
  anthropic: "Anthropic",
  openai: "OpenAI",
  xai: "Grok",
  openrouter: "OpenRouter",
};

export const releaseForms: Forms = {
  async openNewConnection(screen) {
    const { page, axes, route, name } = screen;
    if (axes.entry === "apps") {
      await openConnector(screen, CONNECTORS[route.provider] ?? route.provider, vendorTile(page).or(keyField(page)));
    } else {
      await openWizard(screen);
      if (!hasConnectStep(axes.agent)) await button(page, "Connect another account").click();
    }
    // The wizard's own step names the connection itself.
    if (axes.entry === "apps" || !hasConnectStep(axes.agent)) await page.getByLabel("Connection name").fill(name);
    if (hasConnectStep(axes.agent)) await openVendorTile(screen);
  },

  openWizard,

  async pickConnection(screen, name) {
    const { page, axes } = screen;
    if (hasConnectStep(axes.agent)) {
      await openVendorTile(screen);
      return useSaved(screen, name);
    }
    // A personal connection is offered only as the responsible user's.
    const choice = axes.entry === "apps" ? name : "Responsible user’s connection";
    await button(page.getByRole("region", { name: "AI connection" }), choice).click();
  },

  async pickModel({ page }, model) {
    await button(page, /^(Default|Select model \(required\))$/).click();
    const list = page.getByRole("dialog");
    await list.getByPlaceholder("Search models").fill(model);
    const listed = list.getByRole("button").filter({ has: page.getByTitle(model, { exact: true }) });
    await listed
      .or(button(list, `Use manual model ${model}`))
      .first()
      .click();
  },

  async pickAssignee({ page, name }, taskDialog) {
    await button(taskDialog, "Assignee").click();
    const list = page.getByRole("dialog").filter({ has: page.getByPlaceholder("Search assignees") });
    await button(list, name).click();
  },
};

/** The wizard starts its first step afresh once it knows its environment, and skips its test until all has loaded. */
async function openWizard(screen: Screen): Promise<void> {
  const { page, baseURL, axes } = screen;
  const instance = ["adapters", "instance/settings", "instance/settings/general", "instance/settings/experimental"];
  const company = ["agents", "environments", "environments/capabilities"];
  const loads = [
    ...instance.map((path) => `${baseURL}/api/${path}`),
    ...company.map((path) => companyApiURL(screen, `/${path}`)),
    ...(hasConnectStep(axes.agent) ? [/\/auth-signal\?environmentId=/] : []),
  ];
  // A response to the page before would count otherwise.
  await page.goto("about:blank");
  await Promise.all([...loads.map((url) => page.waitForResponse(url)), page.goto(wizardURL(screen))]);
}
