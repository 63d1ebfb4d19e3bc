import type { Locator, Page } from "@seatrial/browser";
import type { HttpClient } from "@seatrial/core";
import type { Choices } from "../../journey/platform-pages.ts";
import { adapterOf } from "../catalog.ts";

/** One cell's page, and what it is to be filled in with. */
export interface Screen extends Choices {
  page: Page;
  http: HttpClient;
  baseURL: string;
}

/** The steps in which builds of Paperclip differ. */
export interface Forms {
  /** Goes through the cell's entry until the form for a new key, or the sign-in, is open and filled in but for the key. */
  openNewConnection(screen: Screen): Promise<void>;
  openWizard(screen: Screen): Promise<void>;
  /** Picks the saved connection in the wizard, and confirms it if that is a step of its own. */
  pickConnection(screen: Screen, name: string): Promise<void>;
  pickModel(screen: Screen, model: string): Promise<void>;
  pickAssignee(screen: Screen, taskDialog: Locator): Promise<void>;
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function companyURL({ baseURL, company }: Screen, path: string): string {
  return `${baseURL}/${company.slug}${path}`;
}

export function wizardURL(screen: Screen): string {
  const { name, axes } = screen;
  const query = new URLSearchParams({ name, adapterType: adapterOf(axes), runnerProvider: axes.agent });
  return companyURL(screen, `/agents/new?${query}`);
}

/** Presses the catalog's button for a connector, and accepts the default access if it is asked for. */
export async function openConnector(screen: Screen, connector: string, form: Locator): Promise<void> {
  const { page } = screen;
  await page.goto(companyURL(screen, "/apps"));
  // A connector that has had a connection before offers another account.
  await button(page, new RegExp(`^(Connect|Add account) ${connector}$`)).click();
  await passAccessStep(page, form);
}

export async function passAccessStep(page: Page, form: Locator): Promise<void> {
  const next = button(page, /^(Save and continue|Continue)$/);
  await next.or(form).first().waitFor();
  if (await next.isVisible()) await next.click();
  await form.first().waitFor();
}

/** The tile of the agent's own vendor, which opens its key field or its sign-in. */
export function vendorTile(page: Page): Locator {
  return page.getByRole("radiogroup", { name: "Connect your model provider" }).getByRole("radio");
}

export async function openVendorTile({ page, route }: Screen): Promise<void> {
  const isKey = route.method === "api_key";
  await vendorTile(page).waitFor();
  const switchOver = button(page, isKey ? "Use API key instead" : "Use subscription instead");
  if (await switchOver.isVisible()) await switchOver.click();
  await vendorTile(page)
    .filter({ hasText: isKey ? "API" : "Subscription" })
    .click();
}

export function keyField(page: Page): Locator {
  return page.getByLabel("API key", { exact: true }).and(page.locator("input"));
}

/** Confirms the saved key or subscription on the wizard's first step. */
export async function useSaved({ page, route }: Screen, name: string): Promise<void> {
  const kind = route.method === "api_key" ? "API key" : "subscription";
  const saved = page.getByRole("combobox", { name: `Saved ${kind}`, exact: true });
  await saved.selectOption(await saved.locator("option").filter({ hasText: name }).first().getAttribute("value"));
  await button(page, `Use saved ${kind}`).click();
}
