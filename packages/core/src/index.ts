export * from "./campaign.ts";
export * from "./catalog.ts";
export * from "./config.ts";
export * from "./fixtures.ts";
export * from "./http.ts";
