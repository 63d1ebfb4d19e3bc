export { versionMismatch } from "./config/expected-version.ts";
export { defaultConfig, loadConfig, parseConfig } from "./config/load.ts";
export { type Config, configSchema, envNameSchema, type RouteConfig, type Target } from "./config/schema.ts";
export { checkSecretFile, findSecret, readSecretFile } from "./config/secrets.ts";
export { contextFor } from "./config/suite-context.ts";
