export { type Catalog, loadCatalog } from "./suites/catalog.ts";
