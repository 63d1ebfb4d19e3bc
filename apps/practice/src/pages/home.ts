import { logIn } from "../http/access.ts";
import { html } from "../http/html.ts";
import { type Reply, redirect } from "../http/reply.ts";
import type { Routes } from "../http/router.ts";
import type { Platform } from "../platform.ts";
import { add, newCompany } from "../records.ts";
import { badge, list, page } from "./layout.ts";

export const loginPages: Routes = {
  "GET /login": ({ platform }) => loginPage(platform, false),
  "POST /login": ({ platform, optional }) => {
    const cookie = logIn(platform, optional("password"));
    return cookie === undefined ? loginPage(platform, true) : redirect("/", { "set-cookie": cookie });
  },
};

export const homePages: Routes = {
  "GET /": ({ platform }) => {
    const rows = platform.companies.map(
      ({ id, name, status }) => html`<a href="/c/${id}/apps">${name}</a>${badge(status)}`,
    );
    return page(
      { title: "Companies" },
      html`${list(rows, "No company yet.")}
<form class="card" method="post" action="/companies">
  <label>Name <input name="name" required></label>
  <button>Create company</button>
</form>`,
    );
  },
  "POST /companies": ({ platform, field }) =>
    redirect(`/c/${add(platform.companies, newCompany(field("name"), 0)).id}/apps`),
};

function loginPage({ deploymentMode }: Platform, wasWrong: boolean): Reply {
  const label = deploymentMode === "authenticated" ? "Password" : "Token";
  return page(
    { title: "Log in", status: wasWrong ? 401 : 200 },
    html`<form class="card" method="post" action="/login">
  ${wasWrong && html`<p class="badge failed" role="alert">That is not the right one.</p>`}
  <label>${label} <input name="password" type="password" required autofocus></label>
  <p class="soft">The terminal in which the platform was started shows it.</p>
  <button>Log in</button>
</form>`,
  );
}
