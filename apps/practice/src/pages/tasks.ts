import { startRun } from "../agent/run.ts";
import { type Html, html } from "../http/html.ts";
import { redirect } from "../http/reply.ts";
import type { Routes } from "../http/router.ts";
import { add, type Company, find, type LogEntry, newId, type Run } from "../records.ts";
import { badge, list, options, page } from "./layout.ts";

export const taskPages: Routes = {
  "GET /c/:company/tasks": ({ company }) => {
    const rows = company.tasks.map(({ id, title }) => html`<a href="/c/${company.id}/tasks/${id}">${title}</a>`);
    const agents = company.agents.filter(({ status }) => status === "active");
    return page(
      { title: "Tasks", company },
      html`<form class="card" method="post">
  <label>Title <input name="title" required></label>
  <label>Description <textarea name="prompt" rows="5" required></textarea></label>
  <label>Assignee <select name="agentId" required>${options(agents)}</select></label>
  <button>Create task</button>
</form>
${list(rows, "No task yet.")}`,
    );
  },

  "POST /c/:company/tasks": ({ platform, company, field }) => {
    const task = { id: newId("task"), title: field("title"), agentId: field("agentId"), conversation: [] };
    startRun({ platform, company, task }, field("prompt"));
    return redirect(`/c/${company.id}/tasks/${add(company.tasks, task).id}`);
  },

  "GET /c/:company/tasks/:id": ({ platform, company, id }) => {
    const { title } = find(company.tasks, id);
    const runs = company.runs.filter(({ taskId }) => taskId === id);
    const isBusy = runs.some(({ status }) => status === "running");
    const shownKey =
      platform.fault === "shows-key" && company.connections.find((one) => one.id === runs[0]?.connectionId)?.apiKey;
    return page(
      { title, company },
      html`${shownKey && html`<p class="card">Connected with the key ${shownKey}</p>`}
<div data-live="${isBusy && "busy"}">${runs.map((run) => runCard(company, run))}</div>
<form class="row" method="post"><input name="prompt" aria-label="Reply" placeholder="Reply to the agent" required><button>Send</button></form>`,
    );
  },

  "POST /c/:company/tasks/:id": ({ platform, company, id, field }) => {
    startRun({ platform, company, task: find(company.tasks, id) }, field("prompt"));
    return redirect(`/c/${company.id}/tasks/${id}`);
  },
};

function runCard(company: Company, run: Run): Html {
  const files = company.attachments
    .filter(({ runId }) => runId === run.id)
    .map(
      ({ id, fileName }) => html`<a class="file" href="/api/companies/${company.id}/attachments/${id}">${fileName}</a>`,
    );
  return html`<article class="card">
  <p><b>${run.isRepair ? "Automatic repair" : "You"}</b> ${run.prompt}</p>
  <div class="row answer"><span>Skipper</span>${badge(run.status)}<span>${run.answer}</span>${files}</div>
  ${run.log.map(logLine)}
</article>`;
}

function logLine(entry: LogEntry): Html {
  if (entry.type === "error") return html`<p class="soft">${entry.text}</p>`;
  return html`<details class="soft"><summary>Ran a shell command: exit code ${entry.exitCode ?? "none"}</summary>
<pre>${entry.command}</pre><pre>${entry.output}</pre></details>`;
}
