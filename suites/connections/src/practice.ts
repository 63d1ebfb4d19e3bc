import { defineConnectionSuite } from "./journey/suite.ts";
import { practiceDriver } from "./practice/driver.ts";

export { practiceDriver };
export default defineConnectionSuite(practiceDriver);
