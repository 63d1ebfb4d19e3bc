import { type Html, html } from "../http/html.ts";
import type { Reply } from "../http/reply.ts";
import type { Company } from "../records.ts";
import { STYLE } from "./style.ts";

interface Frame {
  title: string;
  company?: Company;
  brand?: string;
  status?: number;
}

// Keeps the part marked data-live current while it is busy, without a reload that would empty a form.
const LIVE = html`<script>
setInterval(async () => {
  const part = document.querySelector('[data-live="busy"]');
  if (!part) return;
  const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  part.replaceWith(fresh.querySelector("[data-live]") ?? "");
}, 500);
</script>`;

export function page({ title, company, brand = "Practice platform", status = 200 }: Frame, content: Html): Reply {
  const { text } = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${brand}</title>
<link rel="icon" href="data:,">
${STYLE}
<header><a class="brand" href="/">${brand}</a>${company && navigation(company)}</header>
<main class="${company ? "" : "narrow"}"><h1>${title}</h1>${content}</main>
${LIVE}
</html>`;
  return { status, headers: { "content-type": "text/html; charset=utf-8" }, body: text };
}

export function refusalPage(status: number, message: string): Reply {
  return page({ title: "That did not work", status }, html`<p class="card" role="alert">${message}</p>`);
}

export function badge(status: string): Html {
  return html`<span class="badge ${status}">${status}</span>`;
}

export function list(rows: Html[], whenEmpty: string): Html {
  const items = rows.map((row) => html`<div class="row" role="listitem">${row}</div>`);
  if (items.length === 0) return html`<p class="card soft">${whenEmpty}</p>`;
  return html`<div class="card" role="list">${items}</div>`;
}

export function options(items: readonly { id: string; name: string }[]): Html[] {
  return items.map(({ id, name }) => html`<option value="${id}">${name}</option>`);
}

function navigation({ id, name }: Company): Html {
  return html`<span>${name}</span>
<nav><a href="/c/${id}/apps">Apps</a><a href="/c/${id}/agents">Agents</a><a href="/c/${id}/tasks">Tasks</a></nav>`;
}
