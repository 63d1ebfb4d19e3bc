import { randomBytes } from "node:crypto";
import { type Html, html } from "../http/html.ts";
import { Refusal, type Reply, redirect } from "../http/reply.ts";
import type { Routes } from "../http/router.ts";
import { add, find, newId } from "../records.ts";
import { addressOf, afterConnecting } from "./connections.ts";
import { badge, page } from "./layout.ts";

/** The platform's side of a device-code sign-in. */
export const signInPages: Routes = {
  "POST /c/:company/sign-ins": (request) => {
    const { company, field, optional } = request;
    const code = [randomBytes(3), randomBytes(3)].map((part) => part.toString("hex").toUpperCase()).join("-");
    const fields = { name: field("name"), baseURL: addressOf(request), code };
    const { id } = add(company.signIns, { id: newId("signin"), ...fields, status: "open" });
    return redirect(`/c/${company.id}/sign-ins/${id}?${new URLSearchParams({ from: optional("from") })}`);
  },

  "GET /c/:company/sign-ins/:id": ({ company, id, optional }) => {
    const { status, code, connectionId } = find(company.signIns, id);
    const invitation = html`<p>Enter this code at the provider, in this browser or another.</p><p class="code">${code}</p>
<a class="button" href="/provider/device?code=${code}" target="_blank">Open the provider</a>`;
    const onward =
      connectionId &&
      html`<a class="button" href="${afterConnecting(company, connectionId, optional("from"))}">Continue</a>`;
    return page(
      { title: "Sign in to your subscription", company },
      html`<div class="card" data-live="${status === "open" && "busy"}"><p>${badge(status)}</p>${status === "open" ? invitation : onward}</div>`,
    );
  },
};

/** The pretend provider's side. The code is all that it asks for. */
export const providerPages: Routes = {
  "GET /provider/device": ({ optional }) =>
    providerPage(
      "Let an app use your subscription",
      html`<form class="card" method="post" action="/provider/device">
  <label>Device code <input name="code" value="${optional("code")}" required></label>
  <div class="row"><button>Allow</button><button class="quiet" name="deny" value="yes">Deny</button></div>
</form>`,
    ),

  "POST /provider/device": ({ platform, field, optional }) => {
    for (const { signIns, connections } of platform.companies) {
      const signIn = signIns.find(({ code, status }) => status === "open" && code === field("code").toUpperCase());
      if (signIn === undefined) continue;
      signIn.status = optional("deny") ? "cancelled" : "connected";
      if (signIn.status === "connected") {
        const { name, baseURL } = signIn;
        signIn.connectionId = add(connections, {
          id: newId("conn"),
          name,
          baseURL,
          route: "subscription",
          status: "connected",
        }).id;
      }
      return providerPage("Done", html`<p class="card">You can close this page.</p>`);
    }
    throw new Refusal(404, "No open sign-in has that code.");
  },
};

function providerPage(title: string, content: Html): Reply {
  return page({ title, brand: "Pretend provider" }, content);
}
