import path from "node:path";
import { fakeSecret } from "@seatrial/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseAddress } from "../../src/store/address.ts";

test("a URL gives its host, port, database and user, and is shown without its password", () => {
  expect(parseAddress(" rediss://qa:p%40ss@queue.example:6380/2\n", { password: "unused" })).toMatchObject({
    shown: "rediss://qa@queue.example:6380/2",
    secrets: ["p%40ss", "p@ss"],
    options: {
      host: "queue.example",
      port: 6380,
      db: 2,
      username: "qa",
      password: "p@ss",
      tls: { servername: "queue.example" },
    },
  });
  expect(parseAddress("redis://[::1]", { password: "given" }).options).toMatchObject({
    host: "::1",
    port: 6379,
    db: 0,
    password: "given",
  });
});

test("one word before the @ is the password, unless there is another", () => {
  expect(parseAddress("redis://word@localhost")).toMatchObject({
    shown: "redis://localhost",
    options: { password: "word" },
  });
  expect(parseAddress("redis://word@localhost", { password: "given" }).options.username).toBe("word");
});

test("one queue has one id, however it is written", () => {
  expect(parseAddress("redis://:secret@localhost:6379/0").id).toBe(parseAddress("redis://localhost").id);
  expect(parseAddress("redis://localhost/1").id).not.toBe(parseAddress("redis://localhost").id);
});

test("another host needs TLS, unless the network is said to be private", () => {
  expect(() => parseAddress("redis://queue.example")).toThrow("--queue-plaintext");
  expect(parseAddress("redis://queue.example", { plaintext: true }).options.tls).toBeUndefined();
});

test.each([
  ["localhost:6379", {}, "must be redis://"],
  ["https://localhost", {}, "must be redis://"],
  ["redis://localhost/jobs", {}, "must be redis://"],
  ["redis://localhost?password=x", {}, "must be redis://"],
  ["redis://:100%@localhost", {}, "stray %"],
  ["redis://localhost", { caFile: "ca.pem" }, "needs a rediss://"],
  ["rediss://localhost", { caFile: "absent.pem" }, "cannot be read (ENOENT)"],
  ["rediss://localhost", { caFile: path.join(import.meta.dirname, "../../package.json") }, "holds no PEM certificate"],
])("%s with %j is refused", (url, settings, message) => {
  expect(() => parseAddress(url, settings)).toThrow(message);
});

test("whatever a password holds, neither the shown URL nor an error quotes it", async () => {
  const secret = fakeSecret();
  const marks = fc.string({ unit: fc.constantFrom(..."/@:#?% []1"), maxLength: 3 });
  const property = fc.property(marks, marks, fc.constantFrom(":", "user:"), (before, after, user) => {
    let printed: string;
    try {
      printed = parseAddress(`rediss://${user}${before}${secret}${after}@queue.example`).shown;
    } catch (error) {
      printed = (error as Error).message;
    }
    expect(printed.toLowerCase()).not.toContain(secret.toLowerCase());
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
