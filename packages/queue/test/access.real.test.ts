import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { freePort } from "@seatrial/process";
import { createCli, fakeSecret, filesIn, isSample, tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { startServer } from "./support/server.ts";
import { SUITE, World } from "./support/world.ts";

/** A private authority, and a certificate from it for 127.0.0.1. */
function makeCertificates(): (name: string) => string {
  const folder = tempFolder();
  const request = (name: string, ...more: string[]): void => {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", `${name}.key`];
    const args = ["req", "-x509", ...key, "-subj", `/CN=${name}`, "-days", "2", "-out", `${name}.pem`, ...more];
    execFileSync("openssl", args, { cwd: folder, stdio: "ignore" });
  };
  request("ca");
  request("server", "-CA", "ca.pem", "-CAkey", "ca.key", "-addext", "subjectAltName=IP:127.0.0.1");
  return (name) => path.join(folder, name);
}

test("rediss:// works with a private authority, and the password shows nowhere", async () => {
  const file = makeCertificates();
  const password = `${fakeSecret()}/@:%`;
  const tls = ["--tls-cert-file", file("server.pem"), "--tls-key-file", file("server.key"), "--tls-auth-clients", "no"];
  const server = await startServer((port) => ["--port", "0", "--tls-port", String(port), ...tls], password);
  const url = `rediss://127.0.0.1:${server.port}/3`;
  const withPassword = url.replace("//", `//:${encodeURIComponent(password)}@`);
  const ca = ["--queue-ca", file("ca.pem")];
  const world = new World(server, { CELLS: "2", FAILING: "2", SEATRIAL_QUEUE_PASSWORD: password }, [
    "--queue",
    url,
    ...ca,
  ]);
  const worker = await world.startWorker();

  world.close("cells");
  const running = world.operator.start(["run", "--suite", SUITE, "--queue", withPassword, ...ca, "--json"], {
    CELLS: "2",
  });
  await world.until(2, "began");
  const folders = [world.operator, worker.machine].flatMap(({ folder, stateFolder }) => [folder, stateFolder]);
  const stored = (): string[] => folders.flatMap(filesIn).map((name) => readFileSync(name, "utf8"));
  const seen = [
    execFileSync("ps", ["-ww", "-o", "args=", "-p", String(running.child.pid), "--ppid", String(worker.child.pid)], {
      encoding: "utf8",
    }),
  ];
  seen.push(
    ...folders
      .flatMap(filesIn)
      .filter((name) => /\.jsonl?$/.test(name) && !name.includes("progress"))
      .map((name) => readFileSync(name, "utf8")),
  );
  world.open("cells");
  const { output } = await running.finished;
  await world.stopWorkers();

  expect(world.endings()).toEqual(["passed", "unexpected_error"]);
  expect(output).toContain(`--queue ${url} --queue-ca`);
  for (const text of [...seen, ...stored(), output, (await worker.finished).output])
    expect(text).not.toContain(password.slice(0, 20));

  const untrusted = await createCli().run(["run", "--suite", SUITE, "--queue", withPassword]);
  expect(untrusted).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/not trusted .* --queue-ca/) });
  const misnamed = await createCli().run([
    "run",
    "--suite",
    SUITE,
    "--queue",
    withPassword.replace("127.0.0.1", "localhost"),
    ...ca,
  ]);
  expect(misnamed).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("certificate for another name") });
});

test.skipIf(isSample)("the password can be in the secret file", async () => {
  const password = fakeSecret();
  const world = new World(await startServer(undefined, password), { CELLS: "1" });
  world.operator.write("qa.env", `SEATRIAL_QUEUE_PASSWORD=${password}\n`);
  world.operator.write("seatrial.json", { secretFile: "qa.env" });
  await world.startWorker({ machine: world.operator });
  expect(await world.run().finished).toMatchObject({ exitCode: 0 });
});

test.skipIf(isSample).for(["run", "worker"])(
  "%s names what is wrong with its queue, and starts nothing",
  async (command) => {
    const password = fakeSecret();
    const { url } = await startServer(undefined, password);
    const wrong = fakeSecret();
    const cases: [string, string][] = [
      [url, "needs a password"],
      [url.replace("//", `//:${wrong}@`), "refused the user name or the password"],
      [`${url.replace("//", `//:${password}@`)}/99`, "Check the database number"],
      [`redis://:${password}@127.0.0.1:${await freePort()}`, "cannot be reached (ECONNREFUSED)"],
      [url.replace("redis:", "rediss:"), "cannot be reached"],
    ];
    for (const [queue, advice] of cases) {
      const cli = createCli();
      const { exitCode, output } = await cli.run([command, "--suite", SUITE, "--queue", queue]);
      expect({ exitCode, output }).toEqual({ exitCode: 2, output: expect.stringContaining(advice) });
      expect(output).not.toMatch(new RegExp(`${password}|${wrong}|\n +at `));
      expect([...cli.campaigns(), ...filesIn(path.join(cli.stateFolder, "runs"))]).toEqual([]);
    }
  },
);
