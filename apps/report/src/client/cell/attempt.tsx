import type { ProviderCall } from "@seatrial/core/campaign";
import type { VNode } from "preact";
import type { AttemptDetails, ShownResult } from "../../dashboard/data.ts";
import { formatCents, formatDuration, formatNumber, formatTime, shortHash } from "../../words.ts";
import { overview } from "../data.ts";
import { Evidence, Screenshots } from "./evidence.tsx";
import { Facts, Table } from "./tables.tsx";
import { Timeline } from "./timeline.tsx";

export function Attempt({ attempt }: { attempt: AttemptDetails }): VNode {
  const { result, meanings = {} } = attempt;
  if (!result) return <Evidence attempt={attempt} />;
  const meaningOf = (code: string): string | undefined => (Object.hasOwn(meanings, code) ? meanings[code] : undefined);
  const isUndiagnosed = result.outcome === "failed" && result.diagnostics?.length === 0;
  return (
    <>
      <Timeline result={result} />
      <Screenshots attempt={attempt} />
      <Table
        title="Diagnostics"
        head={["Code", "Meaning"]}
        rows={isUndiagnosed ? [["none", "Cause unknown."]] : result.diagnostics?.map((code) => [code, meaningOf(code)])}
      />
      <Table
        title="Findings"
        head={["Code", "Where", "Meaning"]}
        rows={result.findings?.map(({ code, path, label }) => [code, joined(label, path), meaningOf(code)])}
      />
      <Table
        title="Agent runs"
        head={["Run", "Status", "Log", "Codes"]}
        rows={result.runs?.map((run) => [
          run.id,
          run.status,
          run.logAvailable ? "available" : "missing",
          joined(...run.codes),
        ])}
      />
      <Table
        title="Provider calls"
        head={["Kind", "Status", "Model", "Tokens in / out", "First byte", "Took", "Cost"]}
        rows={result.providerCalls?.map(callRow)}
      />
      <Facts title="Usage" facts={usageOf(result)} />
      <Table
        title="Effects"
        head={["Name", "Bytes", "SHA-256"]}
        rows={result.effects?.map(({ name, size, sha256 }) => [name, formatNumber(size), shortHash(sha256)])}
      />
      <Table
        title={`Cleanup: ${result.cleanup.replace("_", " ")}`}
        head={["Fixture", "Id", "Status"]}
        rows={result.resources.map((made) => [
          made.fixture,
          made.id ?? made.tag,
          joined(made.status, made.code, made.position),
        ])}
      />
      <Facts title="Provenance" facts={provenanceOf(attempt, result)} />
      <Facts title="Agent configuration" facts={result.agent?.configuration ?? {}} />
      <Facts title="Details" facts={result.details ?? {}} />
      <Evidence attempt={attempt} />
    </>
  );
}

function callRow(call: ProviderCall): (string | undefined)[] {
  const models = new Set([call.requestedModel, call.answeredModel].filter(Boolean));
  return [
    call.kind,
    joined(call.status, call.code),
    [...models].join(" → "),
    `${tokens(call.inputTokens) ?? "?"} / ${tokens(call.outputTokens) ?? "?"}`,
    call.firstByteMs === undefined ? undefined : formatDuration(call.firstByteMs),
    formatDuration(call.durationMs),
    cost(call),
  ];
}

function usageOf({ usage }: ShownResult): Record<string, unknown> {
  if (!usage) return {};
  const { model, runtime } = usage;
  return {
    "Model cost": `${cost(model)} (${model.status})`,
    Calls: model.calls,
    "Input tokens": tokens(model.inputTokens),
    "Cached input tokens": tokens(model.cachedInputTokens),
    "Output tokens": tokens(model.outputTokens),
    "Runtime cost":
      runtime && (runtime.status === "not_metered" ? "not metered" : `${cost(runtime)} (${runtime.status})`),
  };
}

function provenanceOf(attempt: AttemptDetails, result: ShownResult): Record<string, unknown> {
  const { source, target, agent } = result;
  return {
    Campaign: overview.campaigns[attempt.campaign]?.id,
    Started: formatTime(result.startedAt),
    Duration: formatDuration(result.durationMs),
    Outcome: joined(result.outcome, result.failureClass, result.httpStatus && `HTTP ${result.httpStatus}`),
    "Thrown at": result.position,
    Cleanup: result.cleanup,
    Rehearsal: attempt.rehearsal,
    "Assisted by a person": result.assisted,
    Source: joined(source.revision ?? "unknown", source.dirty && "uncommitted changes"),
    "Suite definition": result.definitionHash,
    Target:
      target && joined(target.name, target.mode, target.origin, target.version, target.revision, target.deploymentMode),
    Agent: agent && joined(agent.name, agent.version),
    Provider: result.provider,
    Model: result.model,
    "Credential relayed": result.relayed,
    "Agent confined": result.confined,
    Browser: result.browserFreshness,
    "Run ids": result.runIds?.join(", "),
  };
}

function cost({ costCents }: { costCents?: number }): string {
  return costCents === undefined ? "unknown" : formatCents(costCents);
}

function tokens(count?: number): string | undefined {
  return count === undefined ? undefined : formatNumber(count);
}

function joined(...parts: unknown[]): string {
  return parts.filter(Boolean).join(" · ");
}
