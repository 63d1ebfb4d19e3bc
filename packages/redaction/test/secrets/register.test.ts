import { expect, test } from "vitest";
import { createRedactor, RedactionError } from "../../src/index.ts";
import { MARKER } from "../support/leaks.ts";
import { cut, privateKeyPem, seeded } from "../support/random.ts";

const random = seeded("register");
const key = random.text(40);
const mask = (secret: string, text: string): string => createRedactor({ secrets: [secret], shapes: false }).text(text);

test.each([`${key}\n`, `\ufeff ${key}\r\n`, `"${key}"`, `'${key}'\n`, `Bearer ${key}`])(
  "registering %j masks the value",
  (given) => {
    expect(mask(given, `{"a":"${key}"}`)).toBe(`{"a":"${MARKER}"}`);
  },
);

test("a value of 4 to 7 characters is masked as a whole word only", () => {
  expect(mask("test", "test, latest tests test_id testé (test) \\ntest \x1b[1mtest %20test")).toBe(
    `${MARKER}, latest tests test_id testé (${MARKER}) \\n${MARKER} \x1b[1m${MARKER} %20${MARKER}`,
  );
  expect(mask("a/b&c", "?p=a%2Fb%26c&q=YS9iJmM= 612f622663")).toBe(`?p=${MARKER}&q=${MARKER}= ${MARKER}`);
});

test.each([
  ["zq7", "secret_too_short"],
  [' "zq" \n', "secret_too_short"],
  ["😀😀😀", "secret_too_short"],
  ["", "secret_too_short"],
  [undefined, "invalid_input"],
  ["zq".repeat(200_000), "secret_too_long"],
])("refuses value %# by its name, without quoting it", (secret, code) => {
  const create = (): unknown => createRedactor({ secrets: { MY_PIN: secret as string } });
  expect(create).toThrow(RedactionError);
  expect(create).toThrow(expect.objectContaining({ code, message: expect.stringMatching(/^(?!.*zq).*MY_PIN/) }));
});

test("refuses a single string in place of the list", () => {
  expect(() => createRedactor({ secrets: key as never })).toThrow(/must be an array/);
});

test("each line of a PEM key is masked, and its fences are not", () => {
  const lines = privateKeyPem(random, 200);
  const pem = `${lines.join("\r\n")}\r\n`;
  const expected = lines.map((line) => (line.startsWith("-") ? line : MARKER));
  expect(lines.map((line) => mask(pem, line))).toEqual(expected);
  expect(mask(pem, JSON.stringify(lines.join("\n")))).not.toMatch(/[A-Za-z\d+/]{9}/);
  expect(mask(pem, cut(lines.slice(1, -1).join(""), 11).join("\n"))).not.toMatch(/[a-z\d]/);
});

test("of a JSON credential, only the secret parts are masked", () => {
  const lines = privateKeyPem(random);
  const open = {
    type: "service_account",
    project_id: "my-project-123456",
    token_uri: "https://oauth2.example.test/token",
  };
  const credential = JSON.stringify({
    ...open,
    private_key: lines.join("\n"),
    nested: [{ password: "hunter-two", x: key }],
  });
  expect(JSON.parse(mask(credential, credential))).toMatchObject({
    ...open,
    nested: [{ password: MARKER, x: MARKER }],
  });
  expect(mask(credential, `row ${lines[3]}`)).toBe(`row ${MARKER}`);
});

test.each([
  ["postgres://admin:p%40ss-w0rd@database.internal.example.test:5432/app", "p@ss-w0rd"],
  ["Server=database.internal.example.test;User Id=admin;Password=p@ss-w0rd;", "p@ss-w0rd"],
  ["host=database.internal.example.test user=admin password='p@ss w0rd'", "p@ss w0rd"],
  ["jdbc:mysql://database.internal.example.test/app?password=pass-w0rd", "pass-w0rd"],
  [`https://database.internal.example.test/hooks/${key}`, key],
])("of %s, the secret part is masked and the host is not", (connection, password) => {
  const host = "database.internal.example.test";
  expect(mask(connection, `admin at ${host} sent ${password}.`)).toBe(`admin at ${host} sent ${MARKER}.`);
  expect(mask(connection, `(${connection})`)).toBe(`(${MARKER})`);
});

test.each(["sk-ant-api03-", "AGE-SECRET-KEY-1", `${btoa('{"alg":"HS256"}')}.`])(
  "the prefix %s alone stays",
  (prefix) => {
    expect(mask(prefix + key, `${prefix} starts ${prefix}${key}`)).toBe(`${prefix} starts ${MARKER}`);
  },
);

test("a secret that is part of the marker leaves markers alone", () => {
  expect(mask("REDACTED", `REDACTED ${MARKER}`)).toBe(`${MARKER} ${MARKER}`);
});
