import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { VENDOR_SHAPES } from "../../src/shapes/vendors.ts";
import { MARKER } from "../support/leaks.ts";
import { HEX, privateKeyPem, seeded } from "../support/random.ts";

const random = seeded(process.env.SEED ?? "shapes");
const redactor = createRedactor();
const { text } = random;
const hex = (length: number): string => text(length, HEX);
const upper = (length: number): string => text(length, "ABCDEFGHJKLMNPQRSTUVWXYZ234567");
const token = `${text(30)}7`;

/** What follows the prefix, where 64 letters and digits will not do. */
const BODIES: Record<string, string> = {
  "sk-ant-": `api03-${text(40)}_${text(52)}AA`,
  "sk-or-": `v1-${hex(64)}`,
  lsv2_: `pt_${hex(32)}_${hex(10)}`,
  github_pat_: `${text(22)}_${text(59)}`,
  "tskey-": `auth-${text(12)}-${text(32)}`,
  "SG.": `${text(22)}.${text(43)}`,
  "xkeysib-": `${hex(64)}-${text(16)}`,
  "PMAK-": `${hex(24)}-${hex(34)}`,
  eyJ: `${text(30)}.eyJ${text(60)}.${text(43)}`,
  AKCp: text(69),
  "aws-key-id": upper(16),
  "alibaba-key-id": text(20),
  "slack-token": `1234567890-1234567890123-${text(24)}`,
};

describe.each(VENDOR_SHAPES.flatMap(({ label, anchors }) => anchors.map((prefix) => [label, prefix])))(
  "%s %s",
  (label, prefix) => {
    const bodies = [BODIES[prefix] ?? BODIES[label] ?? text(64), hex(64), upper(58)];
    const key = prefix + bodies.find((body) => redactor.scan(prefix + body).some((finding) => finding.label === label));

    test("is masked whole, whatever comes before it", () => {
      for (const before of [
        "",
        " ",
        "a=",
        "x_ ",
        "red\x1b[31m",
        "line\\n",
        "q%3D",
        "\\u001b[1m",
        "&quot;",
        "\\u0022",
      ]) {
        expect(redactor.text(`${before}${key} next`).replace(before, "")).toBe(`${MARKER} next`);
      }
      expect(redactor.text(Buffer.from(`user:${key}`).toString("base64"))).toContain(MARKER);
    });

    test("is left alone without its body, or inside a word", () => {
      expect(redactor.scan(`${prefix} ${prefix}... ${prefix}example ${prefix}your-key-goes-here`)).toEqual([]);
      expect(redactor.scan(`x${key}`).filter((finding) => finding.label === label)).toEqual([]);
    });
  },
);

const dashed = (length: number): string => `${text(5)}_${text(5)}-${text(length - 12)}`;

test.each([
  ["GitHub's with a JWT", `ghs_1234567_eyJ${dashed(33)}.eyJ${dashed(300)}.${dashed(86)}`],
  ["GitLab's with a checksum", `glpat-${dashed(27)}.${hex(9)}`],
  ["GitLab's with a version", `glpat-${dashed(27)}.01.${hex(9)}`],
  ["LiteLLM's in short pieces", `sk-${text(5)}aQ7-${text(7)}_${text(5)}`],
  ["xAI's", `xai-${dashed(80)}`],
  ["Vercel's", `vck_${dashed(56)}`],
  ["PostHog's", `phx_${dashed(47)}`],
  ["Netlify's", `nfp_${text(10)}_${text(25)}`],
  ["Tailscale's", `tskey-api-${text(5)}_${text(11)}-${text(9)}_${text(23)}`],
  ["PlanetScale's", `pscale_pw_${text(10)}.${dashed(32)}`],
  ["Buildkite's", `bkua_${text(53).toLowerCase()}`],
  ["Alibaba's longest", `LTAI${text(21)}`],
  ["Azure OpenAI's", `${text(52)}${["JQQ", "J99"].join("")}BA${text(24)}`],
  ["Azure's longer", `${text(52)}${["JQQ", "J9D"].join("")}BA${text(26)}==`],
  ["Microsoft Entra's", `${text(3)}${["8", "Q~"].join("")}${text(20)}.~${dashed(12)}`],
  ["Paperclip's for a board", `pcp_board_${hex(48)}`],
])("masks a whole key such as %s", (_name, key) => {
  expect(redactor.text(`It is ${key}.`)).toBe(`It is ${MARKER}.`);
});

test.each([30, 127, 128, 129, 600])("tells a JWT from base64 of JSON, with %i digits in the first part", (length) => {
  const json = `eyJ${text(length)}`;
  expect(redactor.scan(`cursor=${json} "${json}"\n${json}==\n`)).toEqual([]);
  const rest = `eyJ${text(60)}.${text(43)}`;
  for (const dot of [".", "==.", "%2E", "\\u002e", "\x1b[0m."]) {
    expect(redactor.text(`"${json}${dot}${rest}"`)).toBe(`"${MARKER}"`);
  }
});

test("leaves Azure's signature without a key around it", () => {
  const signature = ["JQQ", "J99"].join("");
  expect(redactor.scan(`${signature}BA${text(24)} ${text(52)}${signature}`)).toEqual([]);
});

test.each([
  "Authorization: Bearer §",
  "> proxy-authorization: Basic §",
  "AUTHORIZATION=token §",
  "Authorization: §",
  '{"authorization":"Bearer §","accept":"*/*"}',
  '"{\\"Authorization\\":\\"Bearer §\\"}"',
  "Map(1) { 'authorization' => 'Bearer §' }",
  '{"name":"Authorization","value":"Basic §"}',
  "[('authorization', 'Basic §')]",
  "map[Authorization:[Bearer §]]",
  "h=Authorization%3A%20Basic%20§",
  "\x1b[36mauthorization\x1b[0m: \x1b[32mBasic §\x1b[0m",
  'Authorization: Digest username="a", response="§"',
  "sent Bearer § upstream",
  "x-api-key: §",
  "X-Goog-Api-Key: §",
  "X-Auth-Token: §",
  '{"access_token":"§","token_type":"bearer"}',
  "AWS_SECRET_ACCESS_KEY=§",
  "Set-Cookie: sid=§; Path=/; HttpOnly",
  '{"set-cookie":["a=§; Path=/","b=§"]}',
  '{"cookies":[{"name":"sid","value":"§","path":"/"}]}',
  "postgres://user:§@db.example.test/app",
  "https://§@git.example.test/repo",
  "redis://:§@localhost:6379",
  '"https:\\/\\/user:§@example.test"',
  "https://app.example.test/callback?state=abc&code=§&scope=read",
  '<a href="/cb?a=1&amp;code=§&amp;b=2">',
  "https://app.example.test/#access_token=§&expires_in=3600",
  "next=%2Fcb%3Fcode%3D§",
  "/v1/models?key=§",
  "/object?X-Amz-Signature=§",
  "AccountName=a;AccountKey=§;EndpointSuffix=example.test",
])("masks the credential in %j, and nothing else", (template) => {
  expect(redactor.text(template.replaceAll("§", token))).toBe(template.replaceAll("§", MARKER));
});

test("masks every cookie of a request", () => {
  expect(redactor.text(`Cookie: a=1; sid=${token}; b="x.y"\r\nHost: h`)).toBe(`Cookie: ${MARKER}\r\nHost: h`);
  expect(JSON.parse(redactor.text(JSON.stringify({ cookie: `sid="${token}"; e=`, n: "1" })))).toMatchObject({ n: "1" });
});

test("masks a URL's password up to its last @", () => {
  expect(redactor.text("amqp://guest:p@ss:w0rd!@broker/v")).toBe(`amqp://guest:${MARKER}@broker/v`);
});

describe.each([48, 637, 1200])("a private key of %i bytes", (size) => {
  const lines = privateKeyPem(random, size);
  const masked = lines.map((line) => (line.startsWith("-") ? line : MARKER));

  test.each([
    ["as it is", (rows: string[]) => rows.join("\n")],
    ["on one line", (rows: string[]) => rows.join(" ")],
    ["behind prefixes", (rows: string[]) => rows.map((row) => `2026-03-04T10:11:12Z api-1 | ${row}\r\n`).join("")],
    ["as Node prints it", (rows: string[]) => inspect({ key: rows.join("\n") }, { breakLength: 1 })],
  ])("is masked %s", (_name, write) => {
    const strip = (output: string): string => output.replace(/\\n|\[REDACTED\]/g, "");
    expect(strip(redactor.text(write(lines)))).toBe(strip(write(masked)));
  });

  test("is masked in JSON, and without its footer", () => {
    expect(JSON.parse(redactor.text(JSON.stringify(lines.join("\n"))))).toMatch(/KEY-----(?:\s|\[REDACTED\])+-----END/);
    expect(redactor.text(`${lines.slice(0, 2).join("\n")}\nthe end`)).toBe(`${lines[0]}\n${MARKER}\nthe end`);
  });
});

test.each([
  "A Bearer token is a secret. Bearer authentication needs one. Basic authentication too.",
  "Authorization: required. Authorization: Bearer <token>, Authorization: Bearer $TOKEN, Authorization: Bearer YOUR_API_KEY",
  "authorization: this.options.authorization, 'x-api-key': config.apiKey, x-api-key: process.env.KEY",
  'missing = ["authorization", "x-api-key", "content-type"]',
  "The cookie: a small file. document.cookie = name; cookies: []",
  "sk-learn sk-learn-compatible-estimators-v2 task-1234567890abcdefghijklmn risk-assessment-framework-2024",
  "npm_config_registry npm_package_devDependencies_typescript hf_hub_download xai-sdk ASIA ASIAN_MARKETS_OVERVIEW",
  "sk-SK-Chirp3-HD-Achernar napi_create_threadsafe_function phx_live_view_socket_connected_callback_handler",
  "com.example.service.UserController eyJ.a.b www.example.test lodash.get.default 1.2.3",
  "input_tokens=812 max_tokens: 4096 token_type=bearer next_page_token=abc123def456ghi789 exit code=137",
  "https://example.test:8080/a@b ssh://git@example.test:22/x https://example.test/?code=200&key=name&token=",
  `{"api-key": "https://api.example.test/v1"} {'url':'http://h:1','mail':'a@example.test'}`,
  "/errors?code=invalid_request&error_code=E1234567890 ?sort_key=created_at",
  `commit ${hex(40)} sha256:${hex(64)} 3f2b8c1e-4d5a-4b6c-8d7e-9f0a1b2c3d4e`,
  `-----BEGIN CERTIFICATE-----\n${text(64)}\n-----END CERTIFICATE-----`,
  `${privateKeyPem(random)[0]} is how such a file starts.`,
  `data:image/png;base64,${random.bytes(300_000).toString("base64")}`,
])("leaves innocent text %# alone", (innocent) => {
  expect(redactor.scan(innocent).map(({ label, start, end }) => `${label}: ${innocent.slice(start, end)}`)).toEqual([]);
});

test("a prefix in the middle of base64 data is chance, but not one in a long name", () => {
  const key = `${["gh", "p_"].join("")}${text(36)}`;
  const data = (): string => random.bytes(600).toString("base64url");
  expect(redactor.scan(`${data()}-${key}${data()}`)).toEqual([]);
  expect(redactor.scan(`${random.bytes(600).toString("base64")}/${key}`)).toEqual([]);
  const name = "a-test-with-a-long-name-".repeat(8);
  expect(redactor.text(`${name}${key}.zip`)).toBe(`${name}${MARKER}.zip`);
});

test.each(["sk-", "Authorization: Bearer ", "?token="])(
  "a token of nine megabytes after %j loses its start",
  (lead) => {
    const masked = redactor.text(lead + token.repeat(300_000));
    expect(masked.slice(0, 50)).toContain(MARKER);
  },
);

test("shapes can be turned off", () => {
  expect(createRedactor({ shapes: false }).scan(`Authorization: Bearer ${token}`)).toEqual([]);
});
