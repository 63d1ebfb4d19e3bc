import { randomBytes } from "node:crypto";
import type { SuiteServices } from "@seatrial/core/catalog";
import { defineFixture, live } from "@seatrial/core/fixtures";
import { createHttpClient, type HttpClient } from "@seatrial/core/http";
import { z } from "zod";
import { deployment } from "./deployment.ts";

const SCOPES = ["nezha:inventory:read", "nezha:server:read", "nezha:server:write", "nezha:server:exec"];

const succeeded = z.object({ success: z.literal(true) });
const createdSchema = succeeded.extend({ data: z.object({ id: z.int(), token: z.string() }) });

export const token = defineFixture({
  name: "nezha-token",
  livesIn: deployment,
  async setup(context) {
    const http = createHttpClient({
      baseURL: `${context.handleOf(deployment).baseURL}/api/v1`,
      signal: context.signal,
    });
    // A new database has admin/admin, with which anyone on this machine could run commands through our agent.
    const password = randomBytes(16).toString("hex");
    context.mask(password, "nezha password");
    const profile = { original_password: "admin", new_username: "admin", new_password: password };
    (await http.request("/profile", { headers: await logIn(http, "admin", context), json: profile })).json(succeeded);

    const json = { name: `seatrial-${context.tag}`, scopes: SCOPES, expires_in_days: 1 };
    const response = await http.request("/api-tokens", { headers: await logIn(http, password, context), json });
    const { data } = response.json(createdSchema);
    context.mask(data.token, "nezha token");
    return live({ id: data.id }, data.token);
  },
  // It exists only in the deployment's database, which is deleted next, whether or not the dashboard still answers.
  recover: () => undefined,
  teardown: () => {},
});

async function logIn(http: HttpClient, password: string, { mask }: SuiteServices): Promise<Record<string, string>> {
  const response = await http.request("/login", { json: { username: "admin", password } });
  response.json(succeeded);
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, ""));
  const values = new Map(cookies.map((cookie) => cookie.split(/=(.*)/, 2) as [string, string]));
  for (const value of values.values()) if (value.length >= 16) mask(value, "nezha cookie");
  return { cookie: cookies.join("; "), "x-csrf-token": decodeURIComponent(values.get("nz-csrf") ?? "") };
}
