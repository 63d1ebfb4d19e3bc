import { chmodSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { tempFolder } from "@seatrial/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findSecret, loadConfig, parseConfig, readSecretFile } from "../src/config.ts";

function fileWith(content: string | Buffer, folder = tempFolder()): string {
  const file = path.join(folder, "mon fiché");
  writeFileSync(file, content, { mode: 0o600 });
  return file;
}

function messageOf(action: () => unknown): string {
  try {
    action();
  } catch (error) {
    return (error as Error).message;
  }
  return "no error";
}

const KEY_LIKE = "Qz7".repeat(4) + "Lm4x".repeat(5);

describe("the config", () => {
  test("reads the same with a BOM, CRLF, comments and trailing commas, and resolves paths from its folder", () => {
    const file = fileWith(
      '\uFEFF// QA\r\n{\r\n "secretFile": "~/qa.env", /* here */\r\n "commands": { "a": "./bin/a", "b": "b", },\r\n "browser": { "profileDir": " p " },\r\n}\r\n',
    );
    const folder = path.dirname(file);
    expect(loadConfig(file)).toMatchObject({
      secretFile: path.join(homedir(), "qa.env"),
      commands: { a: path.join(folder, "bin/a"), b: "b" },
      browser: { profileDir: path.join(folder, "p"), freshness: "signed-in" },
      target: { mode: "managed-local" },
    });
  });

  test.each<[string | Buffer, RegExp]>([
    ['{\n"maxRuns": 1\n"budgetCents": 2}', /line 3: comma expected/],
    ['{\n"maxRuns": 1,\n"maxRuns": 2}', /line 3: the field "maxRuns" is given twice/],
    ["{\n“maxRuns”: 1}", /line 2: .*straight double quotes/],
    ['{\n"maxRuns":\u00a01}', /line 2: .*no-break space/],
    ["\n", /it is empty/],
    ["[".repeat(100_000), /nested more than 32/],
    [Buffer.from("\uFEFF{}", "utf16le"), /not UTF-8 text at line 1/],
    [Buffer.from('{\n"secretFile": "é"}', "latin1"), /not UTF-8 text at line 2/],
    [" ".repeat(5 * 2 ** 20), /over 4 MiB/],
  ])("names what is wrong with file %#", (content, message) => {
    expect(() => loadConfig(fileWith(content))).toThrow(message);
  });

  test("a device is not read", () => {
    expect(() => loadConfig("/dev/null")).toThrow("must be a regular file");
  });

  const gateway = { baseURL: "https://gateway.example/v1", credentialEnv: "QA_KEY" };
  test.each<[object, RegExp]>([
    [{ browser: { headles: true } }, /browser: there is no field "headles"/],
    [{ browser: { channel: "chromum" } }, /browser\.channel: must be one of.*Did you mean "chromium"/],
    [{ target: { mode: "atach" } }, /target\.mode: must be one of.*Did you mean "attach"/],
    [{ target: { mode: "attach" } }, /target\.baseURL: is missing/],
    [{ maxRuns: "3" }, /maxRuns: must be a number/],
    [{ routes: { respones: gateway } }, /routes\.respones: is not a route\. Did you mean "responses"/],
    [{ routes: { chat: { baseURL: gateway.baseURL } } }, /needs its own "credentialEnv"/],
    [{ routes: { chat: { ...gateway, auth: "api_key" } } }, /only as a messages route/],
    [{ routes: { chat: { ...gateway, baseURL: "http://gateway.example" } } }, /must use https/],
    [{ routes: { chat: { ...gateway, baseURL: "http://127.0.0.1.gateway.example" } } }, /must use https/],
    [{ routes: { chat: { ...gateway, baseURL: "https://qa@gateway.example" } } }, /user name/],
    [{ routes: { chat: { ...gateway, baseURL: "https://gateway.example/?" } } }, /query/],
    [{ routes: { chat: { ...gateway, headers: { "x-api-key": "short" } } } }, /Name the secret instead/],
    [
      { routes: { chat: { ...gateway, credentialEnv: KEY_LIKE } } },
      /seems to hold a key at routes\.chat\.credentialEnv/,
    ],
    [{ suites: { mine: { anything: [KEY_LIKE] } } }, /seems to hold a key at suites\.mine\.anything\.0/],
  ])("refuses %j without quoting a value", (config, message) => {
    const said = messageOf(() => parseConfig(config));
    expect(said).toMatch(message);
    expect(said).not.toMatch(/Qz7|gateway\.example/);
  });

  test("takes revisions, model names, overrides and named routes for what they are", () => {
    const config = {
      target: {
        mode: "attach",
        baseURL: "http://localhost:3100",
        expectedCommit: "ab12".repeat(10),
        companyId: KEY_LIKE,
      },
      models: { codex: "meta-llama/Meta-Llama-3.1-405B-Instruct-Turbo" },
      routes: { chat: gateway, "qwen.chat": { model: "m" }, "gpt-5.5": { kind: "responses", ...gateway } },
    };
    expect(parseConfig(config)).toMatchObject(config);
  });
});

describe("the secret file", () => {
  test("gives the value back however the line is typed", async () => {
    const folder = tempFolder();
    const value = fc.stringMatching(/^[\w#=+/.é-]{1,30}$/);
    const pick = (...choices: string[]): fc.Arbitrary<string> => fc.constantFrom(...choices);
    const forms = [
      pick("", "\uFEFF", "\n# note\n"),
      pick("", "export ", "  "),
      pick("=", " = "),
      pick("", '"', "'"),
      pick("", " \r\n", "\n\n"),
    ];
    const property = fc.property(value, fc.tuple(...forms), (secret, [head, lead, equals, quote, end]) => {
      const file = fileWith(`${head}${lead}QA_KEY${equals}${quote}${secret}${quote}${end}`, folder);
      expect([...readSecretFile(file)]).toEqual([["QA_KEY", secret]]);
    });
    await fc.assert(property, { seed: 1 });
  });

  test.each([
    ["hidden", /not NAME=value/],
    ["B=$(cat hidden)", /shell substitution/],
    ['B="hidden', /does not close/],
    ["B=“hidden”", /curly quotes/],
    ["B=hidden # note", /comment or part of the value/],
    ["A=hidden", /another value/],
  ])("names the line of %s, and does not quote it", (line, message) => {
    const said = messageOf(() => readSecretFile(fileWith(`A=first\n${line}`)));
    expect(said).toMatch(/line 2/);
    expect(said).toMatch(message);
    expect(said).not.toContain("hidden");
  });

  test("comes after the environment, and must be closed to others", () => {
    const secretFile = fileWith("A=from-file\nB=from-file\nC=");
    const env = { A: "from-env\n", B: " " };
    expect(["A", "B", "C"].map((name) => findSecret(name, { secretFile, env }))).toEqual([
      "from-env",
      "from-file",
      undefined,
    ]);
    chmodSync(secretFile, 0o640);
    expect(() => readSecretFile(secretFile)).toThrow(/chmod 600/);
    expect(() => readSecretFile(tempFolder())).toThrow(/regular file/);
  });
});
