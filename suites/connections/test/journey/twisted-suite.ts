// The practice driver with a twist in each cell. The `generation` axis names the twist.
import type { Locator } from "@seatrial/browser";
import type { Cell, SuiteContext } from "@seatrial/core";
import {
  type Choices,
  defineConnectionSuite,
  type PlatformApi,
  type PlatformPages,
  type Visit,
} from "../../src/index.ts";
import { practiceDriver } from "../../src/practice.ts";
import { IN_OWN_COMPANY, IN_SUPPLIED_COMPANY } from "./twists.ts";

const TWISTS = { ...IN_OWN_COMPANY, ...IN_SUPPLIED_COMPANY };
const CLEANUP_STEPS = ["pauseAgent", "cancelRun", "readRunLog", "revokeConnection", "archiveCompany"] as const;

// A teardown knows its attempt's tag, and not its axes.
const attempts = new Map<string, { name: string; steps: Set<string> }>();

function twistedApi(real: PlatformApi, context: SuiteContext): PlatformApi {
  const { tag, axes, record } = context as Cell;
  const { name, steps } = attempts.get(tag) ?? { name: String(axes.generation), steps: new Set<string>() };
  attempts.set(tag, { name, steps });
  const api: PlatformApi = {
    ...real,
    listAgents: async (company) => (await real.listAgents(company)).map((agent) => ({ ...agent, generation: name })),
  };
  for (const step of axes === undefined ? CLEANUP_STEPS : []) {
    api[step] = (...args: unknown[]) => {
      record({ details: { cleanupSteps: [...steps.add(step)] } });
      return Reflect.apply(real[step], real, args);
    };
  }
  return { ...api, ...TWISTS[name]?.api?.(api) };
}

/** Posts the forms without their pages, which other tests click through, so that many cells take little time. */
function quickPages(real: PlatformPages, { http, baseURL }: Visit, choices: Choices): PlatformPages {
  const { company, environment, route, name } = choices;
  const post = async (path: string, json: object): Promise<string> => {
    const { headers } = await http.request(`/c/${company.id}/${path}`, { json, accept: [303] });
    return /\w+$/.exec(headers.get("location") ?? "")?.[0] ?? "";
  };
  return {
    ...real,
    async saveConnection(enterKey) {
      const form = { name, route: route.kind, baseURL: route.baseURL, apiKey: "" };
      const fill = (apiKey: string): object => Object.assign(form, { apiKey });
      await enterKey?.({ waitFor() {}, page: () => ({ url: () => baseURL }), fill } as unknown as Locator);
      return post("connections", form);
    },
    showsConnection: async () => true,
    createAgent: async ({ id }) => ({
      id: await post("agents", { name, model: route.model, connectionId: id, environmentId: environment.id }),
      probe: { passed: true, failedChecks: [] },
    }),
    async sendTask(agent, prompt) {
      const id = await post("tasks", { title: name, prompt, agentId: agent.id });
      return { id, url: `${baseURL}/c/${company.id}/tasks/${id}` };
    },
    sendReply: async (task, prompt) => void (await post(`tasks/${task.id}`, { prompt })),
  };
}

export default defineConnectionSuite({
  ...practiceDriver,
  suite: {
    ...practiceDriver.suite,
    id: "twisted",
    codes: { cli_missing: { meaning: "{subject} is not installed.", nextStep: "Install it." } },
    matrix: {
      generation: Object.keys(TWISTS),
      agent: ["skipper"],
      environment: ["local", "daytona"],
      entry: ["apps"],
      route: ["chat"],
    },
  },
  api: (http, context) => twistedApi(practiceDriver.api(http, context), context),
  pages(visit, choices, context) {
    const pages = quickPages(practiceDriver.pages(visit, choices, context), visit, choices);
    return { ...pages, ...TWISTS[choices.axes.generation]?.pages?.(pages, visit.session.page, visit) };
  },
  repairWindowMs: 0,
  namesConnections: false,
});
