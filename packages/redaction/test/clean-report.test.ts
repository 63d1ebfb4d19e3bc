import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { fakeSecret, tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";

const packageFolder = path.dirname(import.meta.dirname);

test("the README's script cleans every file of a report, and fails without its secret", () => {
  const readme = readFileSync(path.join(packageFolder, "README.md"), "utf8");
  const script = path.join(tempFolder(packageFolder), "clean-report.mjs");
  writeFileSync(script, /^```js\n(.*?)^```$/ms.exec(readme)?.[1] ?? "");
  const [cwd, password] = [tempFolder(), fakeSecret()];
  const trace = path.join(cwd, "playwright-report/data/trace.gz");
  mkdirSync(path.dirname(trace), { recursive: true });
  writeFileSync(trace, gzipSync(`fill ${password}`));

  expect(() => execFileSync(process.execPath, [script], { cwd, env: {}, stdio: "pipe" })).toThrow("QA_PASSWORD");
  execFileSync(process.execPath, [script], { cwd, env: { QA_PASSWORD: password } });
  expect(gunzipSync(readFileSync(trace)).toString()).toBe("fill [REDACTED]");
});
