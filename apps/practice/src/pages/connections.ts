import { type Html, html } from "../http/html.ts";
import { Refusal, redirect } from "../http/reply.ts";
import type { Request, Routes } from "../http/router.ts";
import { add, type Company, find, newId, PROVIDERS, type Route } from "../records.ts";
import { badge, list, page } from "./layout.ts";

const ROUTES = Object.keys(PROVIDERS) as Route[];
const ADDRESSES: Partial<Record<Route, string>> = {
  "api-key": "https://api.openai.com/v1",
  openrouter: "https://openrouter.ai/api/v1",
};

export const connectionPages: Routes = {
  "GET /c/:company/apps": ({ platform, company }) => {
    if (platform.fault === "forgets-connection") company.connections = [];
    const rows = company.connections.map(
      ({ name, route, status }) =>
        html`<span>${name}</span><span class="soft">${PROVIDERS[route].title}</span>${badge(status)}`,
    );
    return page(
      { title: "Apps", company },
      html`${providerCards(company, "apps")}<h2>Connections</h2>${list(rows, "No connection yet.")}`,
    );
  },

  "GET /c/:company/connect/:id": ({ company, id, optional }) => {
    const route = routeNamed(id);
    const isSubscription = route === "subscription";
    return page(
      { title: `Connect ${PROVIDERS[route].title}`, company },
      html`<form class="card" method="post" action="/c/${company.id}/${isSubscription ? "sign-ins" : "connections"}">
  <input type="hidden" name="route" value="${route}"><input type="hidden" name="from" value="${optional("from")}">
  <label>Name <input name="name" required></label>
  <label>Model address <input name="baseURL" type="url" value="${ADDRESSES[route]}" required></label>
  ${!isSubscription && html`<label>API key <input name="apiKey" type="password" autocomplete="off"></label>`}
  <button>${isSubscription ? "Sign in" : "Save connection"}</button>
</form>`,
    );
  },

  "POST /c/:company/connections": (request) => {
    const { company, field, optional } = request;
    const fields = { name: field("name"), route: routeNamed(field("route")), baseURL: addressOf(request) };
    const apiKey = optional("apiKey") || undefined;
    const { id } = add(company.connections, { id: newId("conn"), ...fields, apiKey, status: "connected" });
    return redirect(afterConnecting(company, id, optional("from")));
  },

  "GET /c/:company/connections/:id": ({ company, id }) => {
    const { name, status, baseURL } = find(company.connections, id);
    return page(
      { title: name, company },
      html`<div class="card"><p>${badge(status)} ${baseURL}</p><a class="button" href="${afterConnecting(company, id, "wizard")}">Make an agent with it</a></div>`,
    );
  },
};

/** The wizard offers no gateway. */
export function providerCards(company: Company, from: "apps" | "wizard"): Html {
  const cards = ROUTES.filter((route) => from === "apps" || route !== "chat").map((route) => {
    const { title, about } = PROVIDERS[route];
    return html`<div class="card"><h2>${title}</h2><p class="soft">${about}</p>
<a class="button" href="/c/${company.id}/connect/${route}?from=${from}" aria-label="Connect ${title}">Connect</a></div>`;
  });
  return html`<div class="cards">${cards}</div>`;
}

export function afterConnecting(company: Company, connectionId: string, from: string): string {
  return `/c/${company.id}/${from === "wizard" ? "agents/new" : "connections"}/${connectionId}`;
}

export function addressOf({ field }: Request): string {
  const address = field("baseURL").replace(/\/+$/, "");
  if (/^https?:$/.test(URL.parse(address)?.protocol ?? "")) return address;
  throw new Refusal(400, "The model address must start with https:// or http://.");
}

function routeNamed(name: string): Route {
  const route = ROUTES.find((known) => known === name);
  if (route === undefined) throw new Refusal(404, "There is no such provider.");
  return route;
}
