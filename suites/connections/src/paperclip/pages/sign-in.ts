import type { Response } from "@seatrial/browser";
import { CellBlocked, waitFor } from "@seatrial/core/catalog";
import { z } from "zod";
import type { Visit } from "../../journey/driver.ts";
import type { ProviderSignIn } from "../../journey/platform-api.ts";
import { companyPath } from "../api/api.ts";
import { id } from "../api/records.ts";
import { cancelSignIn, connectionOf, type SignIn } from "../api/sign-ins.ts";
import { bodyOf, postedPath } from "./responses.ts";
import { savedConnection } from "./save-key.ts";
import { button, type Screen } from "./screen.ts";

const BEGIN_TIMEOUT_MS = 120_000;
const REMOTE_START = /^\/(setup-token-login-sessions|adapters\/\w+\/login-sessions)$/;

/** Follows the sign-ins that a page begins. Paperclip begins one by merely showing the choice, wanted or not. */
export class SignInWatch {
  readonly #screen: Screen;
  readonly #company: string;
  readonly #adopt: Visit["adoptSignIn"];
  readonly #reading = new Set<Promise<unknown>>();
  #isWanted = false;
  #signIn: SignIn | undefined;
  #connectionId: string | undefined;
  #wasSignedInBefore = false;

  constructor(screen: Screen, adopt: Visit["adoptSignIn"]) {
    this.#adopt = adopt;
    this.#screen = screen;
    this.#company = companyPath(screen.company);
    screen.page.on("response", (response) => {
      const reading = this.#read(response).catch(() => {});
      this.#reading.add(reading);
      void reading.then(() => this.#reading.delete(reading));
    });
  }

  async begin(open: () => Promise<void>): Promise<string> {
    this.#isWanted = true;
    await open();
    const signIn = await waitFor({ timeoutMs: BEGIN_TIMEOUT_MS, code: "sign_in_not_begun" }, () => {
      if (this.#screen.page.isClosed()) throw new CellBlocked("awaiting_user", "sign_in_abandoned");
      return this.#signIn;
    });
    if (this.#wasSignedInBefore) throw new CellBlocked("blocked_target", "host_already_signed_in");
    return JSON.stringify(signIn);
  }

  async status(): Promise<ProviderSignIn> {
    const signIn = this.#signIn as SignIn;
    const connectionId = this.#connectionId ?? (await connectionOf(this.#screen.http, this.#company, signIn));
    if (connectionId !== undefined) this.#isWanted = false;
    return { id: JSON.stringify(signIn), status: connectionId === undefined ? "open" : "connected", connectionId };
  }

  /** Resolves once each unwanted sign-in that was seen is in cleanup's hands. */
  async settled(): Promise<void> {
    await Promise.all(this.#reading);
  }

  async #read(response: Response): Promise<void> {
    const path = postedPath(this.#screen, response);
    if (path === undefined || !response.ok()) return;
    const begun = await signInBegunBy(path, response);
    if (!this.#isWanted) {
      if (begun !== undefined) await this.#cancel(JSON.stringify(begun));
    } else if (begun !== undefined) {
      this.#signIn = begun;
    } else if (path === "/ai-connections/local") {
      this.#connectionId = (await bodyOf(response, savedConnection)).connectionId;
    } else if (path === "/ai-connections/local/check") {
      await this.#onCheck((await bodyOf(response, z.object({ status: z.string() }))).status === "ready");
    }
  }

  /** If this fails, cleanup tries again and reports it. */
  async #cancel(signInId: string): Promise<void> {
    await this.#adopt?.(signInId);
    await cancelSignIn(this.#screen.http, this.#company, signInId);
  }

  async #onCheck(isReady: boolean): Promise<void> {
    if (this.#signIn === undefined) {
      // A login that the machine had all along says nothing about signing in.
      this.#wasSignedInBefore = isReady;
      this.#signIn = { kind: "host" };
    } else if (isReady && !this.#wasSignedInBefore) {
      await button(this.#screen.page, "Connect").last().click();
    }
  }
}

async function signInBegunBy(path: string, response: Response): Promise<SignIn | undefined> {
  const isTerminal = path === "/ai-connections/local/attempts";
  if (!isTerminal && !REMOTE_START.test(path)) return undefined;
  const { sessionId } = await bodyOf(response, z.object({ sessionId: id }));
  if (!isTerminal) return { kind: "remote", sessionId, path };
  const { restart: _restart, ...intent } = response.request().postDataJSON();
  return { kind: "terminal", sessionId, intent };
}
