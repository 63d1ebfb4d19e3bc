import { defineConnectionSuite } from "./journey/suite.ts";
import { paperclipDriver } from "./paperclip/driver.ts";

export default defineConnectionSuite(paperclipDriver);
