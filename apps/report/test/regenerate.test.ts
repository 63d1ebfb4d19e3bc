import { generateKeyPairSync } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { checkSigningKey, regenerate, verify } from "@seatrial/report";
import { createCli, runReadmeExamples, tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { contentsOf, edit, json, read, report } from "./helpers.ts";
import { FAILED, PIXEL, writeCampaign } from "./sample.ts";

const FAILING = { tries: { "smoke/claude/eu": [FAILED] } };
const RESULT = "cells/smoke/claude/eu/attempt-1/result.json";

test("the newest campaign regenerates to the same bytes wherever it is copied, and failed cells exit 0", async () => {
  const [results, copies] = [tempFolder(), tempFolder()];
  const [older, newer] = [await writeCampaign(results), await writeCampaign(results, FAILING)];
  fs.cpSync(older, `${copies}/z`, { recursive: true });
  fs.cpSync(newer, `${copies}/a`, { recursive: true });
  for (const name of ["dashboard.html", "junit.xml"]) fs.rmSync(`${copies}/a/${name}`);
  expect(await report("regenerate", copies)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("1 failed"),
  });
  expect(contentsOf(`${copies}/a`)).toEqual(contentsOf(newer));
  expect(fs.statSync(`${copies}/a/dashboard.html`).mode & 0o777).toBe(0o600);
  expect(verify(`${copies}/a`).ok).toBe(true);
});

test("an edited attempt is invalid, the rest renders, and both commands exit 1", async () => {
  const folder = await writeCampaign(tempFolder(), FAILING);
  edit(folder, RESULT, '"failed"', '"passed"');
  expect((await report("regenerate", folder)).exitCode).toBe(1);
  expect(json(folder, "coverage.json")).toMatchObject({ passed: 3, invalid: 1 });
  expect(json(folder, "normalized-results.json").invalid).toEqual(["smoke/claude/eu"]);
  const verified = await createCli().run(["verify", folder]);
  expect(verified).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(`changed  ${RESULT}`) });
});

test("verifying a folder of campaigns checks the older ones too", async () => {
  const results = tempFolder();
  const [older] = [await writeCampaign(results), await writeCampaign(results)];
  edit(older, RESULT, "1000", "1001");
  expect(verify(results).problems).toEqual([{ kind: "changed", path: `${path.basename(older)}/${RESULT}` }]);
});

test("deleting the newest attempt does not bring an older pass back", async () => {
  const folder = await writeCampaign(tempFolder(), { tries: { "smoke/claude/eu": [{}, FAILED] } });
  fs.rmSync(`${folder}/cells/smoke/claude/eu/attempt-2`, { recursive: true });
  expect(await regenerate(folder)).toMatchObject({ invalid: 1, verdict: { qualified: false } });
  expect(json(folder, "coverage.json").passed).toBe(3);
});

test("an edited plan cannot qualify, and shows in JUnit", async () => {
  const folder = await writeCampaign(tempFolder(), { ids: ["smoke/codex", "smoke/claude/us"] });
  edit(folder, "plan.json", '"required": true', '"required": false');
  expect((await regenerate(folder)).verdict.codes).toEqual(["evidence_invalid"]);
  expect(read(folder, "junit.xml")).toContain('<error type="evidence_invalid"');
});

test("regenerating never seals, and writes through no link", async () => {
  const folder = await writeCampaign(tempFolder(), { sealed: false });
  const outside = tempFolder();
  fs.symlinkSync(`${outside}/victim`, `${folder}/summary.md`);
  await regenerate(folder);
  expect(fs.readdirSync(outside)).toEqual([]);
  expect(verify(folder).problems).toEqual([{ kind: "missing", path: "seal.json" }]);
});

test("a report that was cut off while it was written does not break the seal", async () => {
  const folder = await writeCampaign(tempFolder());
  for (const name of ["dashboard.html", "other.html"]) fs.writeFileSync(`${folder}/${name}.123.partial`, "<");
  expect(verify(folder).problems).toEqual([{ kind: "added", path: "other.html.123.partial" }]);
});

test("a newer format is refused", async () => {
  const folder = await writeCampaign(tempFolder(), { sealed: false, every: { version: 2 as 1 } });
  expect(await report("regenerate", folder)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/^error: .*result.json has format version 2.*Upgrade.*\n$/),
  });
});

test.each([[["regenerate"]], [["regenerate", "."]], [["merge", "."]], [["regenerat"]]])(
  "%j is bad usage",
  async (args) => {
    expect(await report(...args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/^error: (?!.*\n +at )/s),
    });
  },
);

test("a shared copy has the same verdict, and no attachment or address", async () => {
  const target = (host: string) => ({ mode: "attach", origin: `https://${host}:8443`, version: "1" }) as const;
  const folder = await writeCampaign(tempFolder(), {
    suite: {
      unsupported: ({ agent, region }) => (agent === "codex" && region === "us" ? "Not on QA.corp.example" : undefined),
    },
    every: {
      target: target("qa.corp.example"),
      details: { "qa.corp.example": "via\nhttp://gateway.corp.example/v1", peer: "10.1.2.3:99" },
      files: { "shot.png": PIXEL, "agent.log": "text" },
    },
    tries: { "smoke/claude/eu": [{ target: target("other.corp.example") }] },
  });
  const share = path.join(tempFolder(), "public");
  await regenerate(folder, { share });
  expect(Object.keys(contentsOf(share))).toHaveLength(7);
  expect(Object.values(contentsOf(share)).join()).not.toMatch(/corp\.example|10\.1\.2\.3|shot\.png|agent\.log/);
  expect(json(share, "campaign.json").verdict.codes).toEqual(["mixed_target"]);
  expect(read(folder, "dashboard.html")).toContain("qa.corp.example");
  await expect(regenerate(folder, { share: `${folder}/public` })).rejects.toThrow(/within the campaign/);
});

test("verify --key accepts only the key that signed", async () => {
  const cli = createCli();
  const [own, other] = [generateKeyPairSync("ed25519"), generateKeyPairSync("ed25519")];
  const signKey = cli.write("private.pem", String(own.privateKey.export({ type: "pkcs8", format: "pem" })));
  const [key = "", otherKey] = [own, other].map(({ publicKey }, index) =>
    cli.write(`${index}.pem`, String(publicKey.export({ type: "spki", format: "pem" }))),
  );
  expect(() => checkSigningKey(key)).toThrow(expect.objectContaining({ name: "UsageError" }));
  const signed = await writeCampaign(cli.folder, { signKey });
  await regenerate(signed);

  const { exitCode, stdout } = await cli.run(["verify", signed, "--key", key, "--json"]);
  expect([exitCode, JSON.parse(stdout).seals[0].signature]).toEqual([0, { status: "verified", result: "PASSED" }]);
  expect(verify(signed, { key: otherKey }).ok).toBe(false);
  expect(verify(await writeCampaign(cli.folder), { key }).ok).toBe(false);
  const rehearsed = await writeCampaign(cli.folder, { signKey, rehearsal: true });
  expect(verify(rehearsed, { key }).seals[0]?.signature.result).toBe("FAILED");
});

test("the README's example prints what it says", async () => {
  expect(await runReadmeExamples(path.join(import.meta.dirname, ".."))).toEqual([
    "Not qualified: of 2 required cells, 2 were not run.\ntrue\n",
  ]);
});
