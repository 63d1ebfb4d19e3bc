export { loadCatalog } from "./suites/catalog.ts";
