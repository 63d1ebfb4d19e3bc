#!/usr/bin/env node
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { startServer } from "./server.ts";
import { readSettings, type Settings } from "./settings.ts";

try {
  const ownRevision = hash("sha1", readFileSync(import.meta.filename));
  const settings = readSettings(process.argv.slice(2), process.env, ownRevision);
  const server = await startServer(settings);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => server.close().then(() => process.exit(0)));
  }
  console.log(welcome(server.url, settings, ownRevision));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}

function welcome(baseURL: string, { deploymentMode, token, password }: Settings, expectedCommit: string): string {
  const target = { mode: "attach", baseURL, expectedCommit, deploymentMode, tokenEnv: "PRACTICE_TOKEN" };
  return [
    `The practice platform is at ${baseURL}. Ctrl-C stops it, and it keeps nothing.`,
    `To attach to it, use this config:\n${JSON.stringify({ target: { ...target, preparedForRehearsal: true } })}`,
    ...(process.env.PRACTICE_TOKEN ? [] : [`Then: export PRACTICE_TOKEN=${token}`]),
    ...(process.env.PRACTICE_PASSWORD || password === token ? [] : [`Log in with the password ${password}`]),
  ].join("\n");
}
