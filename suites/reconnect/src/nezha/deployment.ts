import { randomBytes, randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { defineFixture, live, type SetupContext } from "@seatrial/core/fixtures";
import { freePort, type LaunchSpec, launch } from "@seatrial/process";
import { ProcessService, programFor } from "../journey/service.ts";
import { makeLocalSite } from "../journey/site.ts";
import { notStarted, untilAnswered } from "../journey/wait.ts";
import type { Options } from "./options.ts";
import { RECEIPT_ENV, ReceiptReader } from "./receipts.ts";

/** A dashboard on loopback, and an agent for it that is not started yet. */
export const deployment = defineFixture({
  name: "nezha",
  selfContained: true,
  async setup(context: SetupContext<Options>) {
    const programs = { dashboard: programFor("nezha-dashboard", context), agent: programFor("nezha-agent", context) };
    const folder = context.privateFolder();
    const port = await freePort();
    const [agentSecret, jwtSecret] = [randomBytes(16).toString("hex"), randomBytes(32).toString("hex")];
    context.mask(agentSecret, "nezha agent secret");
    context.mask(jwtSecret, "nezha JWT secret");
    const files = await writeConfigs(folder, port, agentSecret);

    const spec = (name: keyof typeof programs, args: string[], env: object = {}): LaunchSpec => ({
      command: programs[name],
      args: ["-c", files[name], ...args],
      cwd: folder,
      env: { HOME: folder, TMPDIR: folder, ...env },
      stateDir: context.processFolder(),
    });
    const receipts = new ReceiptReader();
    const dashboardSpec = spec("dashboard", ["-db", path.join(folder, "sqlite.db")], {
      ...RECEIPT_ENV,
      NZ_JWTSECRETKEY: jwtSecret,
    });
    const launchDashboard = (): ReturnType<typeof launch> =>
      receipts.around((listener) => launch({ ...dashboardSpec, listeners: [listener] }));
    const dashboard = new ProcessService(launchDashboard, port);
    const agent = new ProcessService(() => launch(spec("agent", [])));

    await dashboard.start();
    const wait = { service: dashboard, timeoutMs: context.options.timeoutSeconds * 1000, signal: context.signal };
    await untilAnswered({ ...wait, giveUp: notStarted }, () => dashboard.isListening());
    const site = await makeLocalSite(path.join(folder, "site"));
    return live({}, { baseURL: `http://127.0.0.1:${port}`, dashboard, agent, receipts, site });
  },
  async teardown(_receipt, { handle }) {
    handle?.receipts.close();
    await handle?.agent.stopForGood();
    await handle?.dashboard.stopForGood();
  },
});

/** Both programs read YAML, of which JSON is a subset. */
async function writeConfigs(
  folder: string,
  port: number,
  secret: string,
): Promise<{ dashboard: string; agent: string }> {
  const files = { dashboard: path.join(folder, "dashboard.yaml"), agent: path.join(folder, "agent.yaml") };
  // Left to itself, it listens on every interface.
  const dashboard = {
    listen_host: "127.0.0.1",
    listen_port: port,
    enable_mcp: true,
    agent_secret_key: secret,
    location: "UTC",
  };
  const agent = {
    server: `127.0.0.1:${port}`,
    client_secret: secret,
    uuid: randomUUID(),
    report_delay: 1,
    // It prints nothing otherwise, not even why it cannot connect.
    debug: true,
    disable_auto_update: true,
    disable_force_update: true,
    disable_nat: true,
    disable_send_query: true,
    // It asks public sites for its address unless it is given another place to ask.
    custom_ip_api: [`http://127.0.0.1:${port}/mcp`],
  };
  await writeFile(files.dashboard, JSON.stringify(dashboard), { mode: 0o600 });
  await writeFile(files.agent, JSON.stringify(agent), { mode: 0o600 });
  return files;
}
