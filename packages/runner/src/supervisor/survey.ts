import type { Installation } from "../installation.ts";
import type { CatalogRequest } from "../suites/catalog.ts";
import type { Survey } from "../suites/survey.ts";
import type { ExecutorListener } from "./executor-process.ts";
import { LocalHost } from "./local-host.ts";

/** A user's suite file is loaded in an executor, as for a run: what it prints is redacted, and its time is bounded. */
export async function survey(
  request: CatalogRequest,
  { installation, signal, ...listener }: ExecutorListener & { installation: Installation; signal: AbortSignal },
): Promise<Survey> {
  if (request.suites.every((source) => Object.hasOwn(installation.builtIns, source))) {
    return (await import("../suites/survey.ts")).surveyCatalog(request, installation);
  }
  const host = LocalHost.create(installation, listener);
  return host.survey(request, signal).finally(() => host.finish());
}
