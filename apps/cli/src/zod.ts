// Apart from the main entry, so that a suite without options does not pay for loading it.
export { z } from "zod";
