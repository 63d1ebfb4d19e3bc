import { inspect } from "node:util";
import { fakeSecret, tempFolder } from "@seatrial/testing";
import { expect, test, vi } from "vitest";
import { type BrowserSession, type SignInWait, waitForSignIn } from "../src/index.ts";
import { canShowWindows, open, serve, useDisplay, whoami } from "./helpers.ts";

/** Headed under Xvfb, where that is installed. */
async function signInPage(): Promise<BrowserSession & { origin: string; wait: SignInWait }> {
  if (canShowWindows) await useDisplay();
  const origin = await serve({ "/": '<a href="/login">Sign in</a>' });
  const session = await (await open({ headed: canShowWindows, profileDir: tempFolder() })).newSession();
  await session.page.goto(origin);
  const isSignedIn = vi.fn(async () => (await whoami(session, origin)) !== "nobody");
  return { ...session, origin, wait: { isSignedIn, signal: new AbortController().signal, intervalMs: 10 } };
}

test("goes on once the person has signed in, even if the window then closes", async () => {
  const { page, wait } = await signInPage();
  const waiting = waitForSignIn(page, wait);
  await vi.waitFor(() => expect(vi.mocked(wait.isSignedIn).mock.calls.length).toBeGreaterThan(1), 60_000);
  await page.click("a");
  await expect(waiting).resolves.toBeUndefined();
  await page.close();
  await expect(waitForSignIn(page, wait)).resolves.toBeUndefined();
});

test("ends when the window is closed, and teardown still has its cookies", async () => {
  const session = await signInPage();
  await session.page.click("a");
  const waiting = waitForSignIn(session.page, { ...session.wait, isSignedIn: () => false });
  const refused = expect(waiting).rejects.toMatchObject({ code: "sign_in_window_closed" });
  await Promise.all(session.context.pages().map((page) => page.close()));
  await refused;
  await (await session.context.newPage()).goto(session.origin);
  expect(await whoami(session, session.origin)).toBe("user=ada");
});

test("ends on its signal, whether the check throws or hangs, and repeats nothing that it saw", async () => {
  const { page, wait } = await signInPage();
  const url = `https://provider.example/callback?code=${fakeSecret()}`;
  const throws = (): boolean => {
    throw new Error(url);
  };
  for (const isSignedIn of [throws, () => new Promise<boolean>(() => {})]) {
    const signal = AbortSignal.timeout(50);
    const error = await waitForSignIn(page, { ...wait, isSignedIn, signal }).catch((thrown: unknown) => thrown);
    expect(error).toMatchObject({ code: "sign_in_aborted" });
    expect(inspect(error)).not.toContain("provider.example");
  }
});
