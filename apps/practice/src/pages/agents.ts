import { complete, ModelError } from "../agent/model.ts";
import { type Html, html } from "../http/html.ts";
import { type Reply, redirect } from "../http/reply.ts";
import type { Request, Routes } from "../http/router.ts";
import { add, type Connection, ENVIRONMENT, find, newId } from "../records.ts";
import { afterConnecting, providerCards } from "./connections.ts";
import { badge, list, options, page } from "./layout.ts";

export const agentPages: Routes = {
  "GET /c/:company/agents": ({ company }) => {
    const rows = company.agents.map(
      ({ name, model, status }) => html`<span>${name}</span><span class="soft">${model}</span>${badge(status)}`,
    );
    return page(
      { title: "Agents", company },
      html`${list(rows, "No agent yet.")}<a class="button" href="/c/${company.id}/agents/new">New agent</a>`,
    );
  },

  "GET /c/:company/agents/new": ({ company }) => {
    const saved = company.connections.filter(({ status }) => status === "connected");
    const rows = saved.map(({ id, name }) => html`<a href="${afterConnecting(company, id, "wizard")}">Use ${name}</a>`);
    return page(
      { title: "New agent: connect a model", company },
      html`${providerCards(company, "wizard")}<h2>Or use a saved connection</h2>${list(rows, "No connection yet.")}`,
    );
  },

  "GET /c/:company/agents/new/:id": (request) => configurePage(request),

  "POST /c/:company/agents/new/:id": async (request) =>
    configurePage(request, await probe(find(request.company.connections, request.id), request.field("model"))),

  "POST /c/:company/agents": ({ company, field }) => {
    const { id } = add(company.agents, {
      id: newId("agent"),
      name: field("name"),
      model: field("model"),
      connectionId: find(company.connections, field("connectionId")).id,
      environmentId: find([ENVIRONMENT], field("environmentId")).id,
      status: "active",
    });
    return redirect(`/c/${company.id}/agents#${id}`);
  },
};

function configurePage({ company, id, optional }: Request, testResult?: Html): Reply {
  const connection = find(company.connections, id);
  return page(
    { title: "New agent: configure it", company },
    html`<form class="card" method="post">
  <p class="soft">Skipper, on the connection ${connection.name}</p>
  <input type="hidden" name="connectionId" value="${connection.id}">
  <label>Name <input name="name" value="${optional("name")}" required></label>
  <label>Model <input name="model" value="${optional("model")}" required></label>
  <label>Environment <select name="environmentId">${options([ENVIRONMENT])}</select></label>
  ${testResult}
  <div class="row"><button class="quiet">Run test</button><button formaction="/c/${company.id}/agents">Create agent</button></div>
</form>`,
  );
}

async function probe(connection: Connection, model: string): Promise<Html> {
  try {
    await complete(connection, { model, messages: [{ role: "user", content: "Say hello." }] });
    return html`<p role="status">${badge("passed")} The model answered.</p>`;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return html`<p role="status">${badge("failed")} ${error.message} <code>${error.code}</code></p>`;
  }
}
