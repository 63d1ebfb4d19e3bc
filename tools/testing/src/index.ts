export { type Cli, createCli, type Finished, type Running } from "./cli.ts";
export { concurrentTest, whenTestEnds } from "./concurrent.ts";
export { fakeSecret } from "./fake-secret.ts";
export { filesIn, tempFolder, workspaceRoot } from "./folders.ts";
export { runReadmeExamples } from "./readme.ts";
export { isSample, realProgram } from "./real.ts";
export { startHttpServer } from "./server.ts";
export { runVariants } from "./variants.ts";
export type { Variant } from "./variants-suite.ts";
