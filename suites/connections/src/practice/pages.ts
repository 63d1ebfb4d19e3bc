import type { Locator } from "@seatrial/browser";
import type { SuiteContext } from "@seatrial/core";
import { HttpError } from "@seatrial/core/http";
import type { Visit } from "../journey/driver.ts";
import type { Choices, PlatformPages } from "../journey/platform-pages.ts";

const PROVIDER_TITLES: Record<string, string> = {
  "api-key": "OpenAI",
  openrouter: "OpenRouter",
  chat: "Gateway",
  subscription: "Subscription",
};

export function practicePages(
  { session: { page }, baseURL }: Visit,
  choices: Choices,
  { config }: SuiteContext,
): PlatformPages {
  const { axes, company, environment, route, name } = choices;
  const open = (path: string): Promise<unknown> => page.goto(`${baseURL}/c/${company.id}/${path}`);
  const field = (label: string): Locator => page.getByRole("textbox", { name: label, exact: true });
  const follow = (link: string): Promise<void> => page.getByRole("link", { name: link, exact: true }).click();

  /** Sends a form, and gives the id in the address that the platform answers with. */
  async function submit(button: string, timeout?: number): Promise<string> {
    const [response] = await Promise.all([
      page.waitForResponse((candidate) => candidate.request().method() === "POST", { timeout }),
      page.getByRole("button", { name: button }).click({ timeout }),
    ]);
    if (response.status() >= 400) throw new HttpError("http_status", response.status());
    return /(\w+)(\?.*)?$/.exec(response.headers().location ?? "")?.[1] ?? "";
  }

  async function fillConnectionForm(): Promise<void> {
    await open(axes.entry === "apps" ? "apps" : "agents/new");
    await follow(`Connect ${PROVIDER_TITLES[route.kind]}`);
    await field("Name").fill(name);
    await field("Model address").fill(route.api === undefined ? `${route.baseURL}/v1` : (route.baseURL ?? ""));
  }

  return {
    async saveConnection(enterKey) {
      await fillConnectionForm();
      await enterKey?.(page.getByLabel("API key"));
      return submit("Save connection");
    },
    async beginSignIn() {
      await fillConnectionForm();
      return submit("Sign in");
    },
    async showsConnection(connection) {
      await open("apps");
      await page.reload();
      return page
        .getByRole("listitem")
        .filter({ hasText: connection.name })
        .filter({ hasText: "connected" })
        .isVisible();
    },
    async createAgent(connection) {
      await open("agents/new");
      await follow(`Use ${connection.name}`);
      await field("Name").fill(name);
      await field("Model").fill(route.model);
      await page.getByLabel("Environment").selectOption(environment.id);
      await submit("Run test", config.turnTimeoutMs);
      const result = page.getByRole("status");
      const passed = (await result.innerText()).startsWith("passed");
      const failedChecks = passed ? [] : await result.getByRole("code").allInnerTexts();
      return { probe: { passed, failedChecks }, id: await submit("Create agent") };
    },
    async sendTask(agent, prompt) {
      await open("tasks");
      await field("Title").fill(name);
      await field("Description").fill(prompt);
      await page.getByLabel("Assignee").selectOption(agent.id);
      const id = await submit("Create task");
      return { id, url: `${baseURL}/c/${company.id}/tasks/${id}` };
    },
    async sendReply(_task, prompt) {
      await field("Reply").fill(prompt);
      await submit("Send");
    },
    async reloadTask(task) {
      await page.goto(task.url);
    },
    async findDownload({ id, fileName }) {
      const link = page.getByRole("link", { name: fileName }).and(page.locator(`[href$="/${id}"]`));
      return (await link.isVisible()) ? ((await link.getAttribute("href")) ?? undefined) : undefined;
    },
  };
}
