// The pages of builds that offer routed connections. Their labels come from Paperclip's source: these steps have met
// a page double, and no real build.
import type { Page } from "@seatrial/browser";
import { hasConnectStep, isVendorRoute } from "../catalog.ts";
import {
  button,
  type Forms,
  keyField,
  openConnector,
  openVendorTile,
  passAccessStep,
  type Screen,
  useSaved,
  vendorTile,
  wizardURL,
} from "./screen.ts";

const VENDOR_CONNECTORS: Record<string, string> = {
  anthropic: "Anthropic",
  openai: "OpenAI",
  xai: "Grok",
  google: "Google Gemini",
};

/** What the catalog and the wizard call each route, and a gateway's choice under "API format". */
const ROUTED: Record<string, { connector: string; provider: string; format?: string }> = {
  openrouter: { connector: "OpenRouter", provider: "OpenRouter" },
  bedrock: { connector: "Amazon Bedrock", provider: "Amazon Bedrock" },
  responses: { connector: "Responses API", provider: "Custom gateway", format: "OpenAI Responses" },
  messages: { connector: "Messages API", provider: "Custom gateway", format: "Anthropic Messages" },
  chat: { connector: "Chat Completions API", provider: "Custom gateway", format: "Chat Completions" },
};

export const newerBuildForms: Forms = {
  async openNewConnection(screen) {
    await (screen.axes.entry === "apps" ? enterThroughCatalog(screen) : enterThroughWizard(screen));
    await fillRoute(screen);
  },

  async openWizard(screen) {
    await screen.page.goto(wizardURL(screen));
  },

  async pickConnection(screen, name) {
    const { page, axes, route } = screen;
    if (!hasConnectStep(axes.agent)) return choose(page, "Connection", name);
    await pickConnectionType(screen);
    if (isVendorRoute(route.kind)) return useSaved(screen, name);
    await choose(page, "Connection", name);
    await button(page, "Use connection").click();
  },

  async pickModel({ page }, model) {
    const list = page
      .getByRole("combobox", { name: "Model", exact: true })
      .and(page.locator(':not([aria-busy="true"])'));
    await list.waitFor();
    const isListed = (await list.locator(`option[value=${JSON.stringify(model)}]`).count()) > 0;
    await list.selectOption(isListed ? { value: model } : { label: "Enter custom model…" });
    if (!isListed) await page.getByLabel("Model ID", { exact: true }).fill(model);
  },

  async pickAssignee({ page, name }, taskDialog) {
    await button(taskDialog, "Select assignee").click();
    await page.getByRole("searchbox", { name: "Search assignees" }).fill(name);
    await page.getByRole("option", { name }).click();
  },
};

async function enterThroughCatalog(screen: Screen): Promise<void> {
  const { page, axes, route } = screen;
  const connector = ROUTED[route.kind]?.connector ?? VENDOR_CONNECTORS[route.provider] ?? route.provider;
  const hasTile = isVendorRoute(route.kind) && hasConnectStep(axes.agent);
  await openConnector(screen, connector, hasTile ? vendorTile(page) : keyField(page));
  if (hasTile) await openVendorTile(screen);
}

async function enterThroughWizard(screen: Screen): Promise<void> {
  const { page, axes, route } = screen;
  const routed = ROUTED[route.kind];
  await page.goto(wizardURL(screen));
  if (hasConnectStep(axes.agent)) {
    await pickConnectionType(screen);
    if (routed === undefined) return;
  }
  await choose(page, "Connection", "Connect an account…");
  if (routed !== undefined) {
    // The provider is in the list itself, or behind a disclosure and perhaps one more button.
    const provider = button(page, new RegExp(`^${routed.provider}`));
    const others = button(page, "Choose another provider or gateway");
    const disclosure = page.locator("details:not([open]) > summary", { hasText: "Advanced providers" });
    for (const door of [disclosure, others, disclosure]) {
      await provider.or(others).or(disclosure).first().waitFor();
      if (!(await provider.isVisible()) && (await door.isVisible())) await door.click();
    }
    await provider.click();
  }
  await passAccessStep(page, keyField(page));
}

async function pickConnectionType({ page, route }: Screen): Promise<void> {
  const vendorType = route.method === "subscription" ? "Subscription" : "API key";
  const name = isVendorRoute(route.kind) ? vendorType : "Advanced";
  await page.getByRole("radiogroup", { name: "Connection type" }).getByRole("radio", { name }).click();
}

async function fillRoute({ page, route }: Screen): Promise<void> {
  const { kind, baseURL = "", api } = route;
  if (kind === "bedrock") await page.getByLabel("AWS region").fill(api?.region ?? "");
  const format = ROUTED[kind]?.format;
  if (format === undefined) return;
  await page.getByLabel("Provider URL").fill(baseURL);
  // A connector from the catalog has its format fixed.
  if (await page.getByRole("combobox", { name: "API format" }).isEnabled()) await choose(page, "API format", format);
  if (api?.auth === "none") await choose(page, "Authentication", "No authentication");
  if (api?.auth === "api_key") await choose(page, "Authentication", "x-api-key");
}

async function choose(page: Page, list: string, option: string): Promise<void> {
  await page.getByRole("combobox", { name: list, exact: true }).click();
  await page.getByRole("listbox").getByRole("option", { name: option }).first().click();
}
