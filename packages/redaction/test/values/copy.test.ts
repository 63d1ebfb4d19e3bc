import { inspect } from "node:util";
import { expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { MARKER } from "../support/leaks.ts";
import { seeded } from "../support/random.ts";

const random = seeded("values");
const [key, other] = [random.text(40), random.text(40)];
const { value } = createRedactor({ secrets: [key, other, "4815162342"] });
const shown = (anything: unknown): string => inspect(anything, { depth: 20, showHidden: true, getters: true });

test("plain JSON without secrets comes back equal, as a copy", () => {
  const result = {
    code: "missing_credential",
    usage: { inputTokens: 12, max_tokens: 4096, token_type: "bearer", nextPageToken: "abc" },
    sessionId: "3f2b8c1e-4d5a-4b6c-8d7e-9f0a1b2c3d4e",
    route: { credentialEnv: "QA_KEY", auth: "bearer", secretFile: "/private/qa.env", secrets: ["QA_KEY"] },
    tags: ["token", "count"],
    hasPassword: true,
    password: null,
    sha256: "ab".repeat(32),
  };
  expect(value(result)).toEqual(result);
  expect(value(result).usage).not.toBe(result.usage);
});

test.each(["x-api-key", "Set-Cookie", "privateKey", "AUTHORIZATION", "db_password", "clientSecret", "refresh_token"])(
  "all text under %s is masked",
  (name) => {
    expect(value({ deep: { [name]: ["a", { b: "c" }] } })).toEqual({ deep: { [name]: [MARKER, { b: MARKER }] } });
    expect(value(new Map([[name, "a"]]))).toEqual(new Map([[name, MARKER]]));
    expect(value({ name, value: "a" })).toEqual({ name, value: MARKER });
  },
);

test("an object that also stands under a sensitive name is masked there", () => {
  const shared = { a: "b" };
  expect(value({ open: shared, secret: shared })).toEqual({ open: shared, secret: { a: MARKER } });
});

test("keys are masked, and none is lost", () => {
  expect(value({ [key]: 1, [other]: 2, pin: 4815162342 })).toEqual({ [MARKER]: 1, [`${MARKER} 2`]: 2, pin: MARKER });
  expect(Object.keys(value(JSON.parse('{"__proto__":{"a":1}}')))).toEqual(["__proto__"]);
});

test("an error keeps its class, causes and fields", () => {
  class Refusal extends TypeError {
    readonly status = 401;
  }
  const cause = new AggregateError([new DOMException(key, "AbortError")], key);
  const copy = value(new Refusal(`refused ${key}`, { cause }));
  expect(copy).toBeInstanceOf(Refusal);
  expect(copy).toMatchObject({
    message: `refused ${MARKER}`,
    status: 401,
    stack: expect.stringContaining("copy.test.ts"),
  });
  expect((copy.cause as AggregateError).errors[0]).toMatchObject({ name: "AbortError", message: MARKER });
  expect(shown(copy)).not.toContain(key);
});

test("built-in types keep their type, and the argument is not changed", () => {
  const make = (secret: string, hidden: string) => ({
    map: new Map([[secret, [secret]]]),
    set: new Set([secret]),
    buffer: Buffer.from(secret),
    bytes: new TextEncoder().encode(secret),
    floats: new Float64Array([1.5]),
    url: new URL(`https://example.test/${secret}?access_token=${hidden}`),
    query: new URLSearchParams({ q: secret, code: hidden }),
    headers: new Headers({ "x-tenant": secret, cookie: hidden, accept: "*/*" }),
    date: new Date(5),
    sparse: Object.assign(new Array(3), { 1: secret }),
  });
  const original = make(key, "s3cr3t-C0de");
  const before = shown(original);
  const [copy, expected] = [value(original), make(MARKER, MARKER)];
  expect(copy).toStrictEqual(expected);
  expect([[...copy.headers], [...copy.query]]).toEqual([[...expected.headers], [...expected.query]]);
  expect(shown(original)).toBe(before);
});

test("cycles keep their form", () => {
  const node: Record<string, unknown> = { key };
  node.self = new Set([node]);
  const copy = value(node);
  expect([...(copy.self as Set<unknown>)][0]).toBe(copy);
});

test("what throws or never ends is replaced", () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const endless = (): object => ({
    get next() {
      return endless();
    },
  });
  const copy = value({
    get broken(): never {
      throw new Error(key);
    },
    proxy,
    endless: endless(),
  });
  expect(copy).toMatchObject({ broken: "[Unreadable]", proxy: "[Unreadable]" });
  expect(JSON.stringify(copy)).toContain("[Too deep]");
});

test("toJSON and custom inspection cannot bring a secret back", () => {
  class Client {
    readonly #key = key;
    toJSON(): object {
      return { sent: this.#key };
    }
  }
  const copy = value([new Client(), { toJSON: () => key }, { [inspect.custom]: () => key }, Symbol(key)]);
  expect(copy[0]).toEqual({ sent: MARKER });
  expect(JSON.stringify(copy) + shown(copy)).not.toContain(key);
});
