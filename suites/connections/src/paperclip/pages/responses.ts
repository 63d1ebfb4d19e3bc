import type { Locator, Response } from "@seatrial/browser";
import { HttpError } from "@seatrial/core/http";
import type { z } from "zod";
import { companyPath } from "../api/api.ts";
import type { Screen } from "./screen.ts";

export function companyApiURL({ baseURL, company }: Screen, path: string): string {
  return baseURL + companyPath(company) + path;
}

/** The path, below the company, to which the page posted. */
export function postedPath(screen: Screen, response: Response): string | undefined {
  const company = companyApiURL(screen, "");
  const isPost = response.request().method() === "POST" && response.url().startsWith(`${company}/`);
  return isPost ? response.url().slice(company.length) : undefined;
}

/** Presses a button, and gives the response to the POST that it causes. */
export async function submit(pressed: Locator, url: string | RegExp): Promise<Response> {
  const matches = (response: Response): boolean =>
    response.request().method() === "POST" &&
    (typeof url === "string" ? response.url() === url : url.test(response.url()));
  const [response] = await Promise.all([pressed.page().waitForResponse(matches), pressed.click()]);
  return response;
}

export async function bodyOf<Shape>(response: Response, shape: z.ZodType<Shape>): Promise<Shape> {
  if (!response.ok()) throw new HttpError("http_status", response.status(), await response.text().catch(() => ""));
  const parsed = shape.safeParse(await response.json().catch(() => undefined));
  if (!parsed.success) throw new HttpError("http_bad_reply", response.status());
  return parsed.data;
}
