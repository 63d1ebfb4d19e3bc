import type { VNode } from "preact";
import type { ShownResult } from "../../dashboard/data.ts";
import { formatDuration, type Status } from "../../words.ts";
import { Icon, usePage } from "../parts.tsx";

interface Step {
  name: string;
  status: Status;
  outcome: string;
  startMs?: number;
  durationMs: number;
}

const WAITS = { target_login: "Waiting for a person to log in", provider_sign_in: "Waiting for a person to sign in" };
const STEPS_AT_FIRST = 100;

export function Timeline({ result }: { result: ShownResult }): VNode {
  const steps: Step[] = [
    ...result.checkpoints.map(({ status, ...checkpoint }): Step => {
      return { ...checkpoint, status: status === "not_reached" ? "not_run" : status, outcome: status };
    }),
    ...result.waits.map(({ kind, outcome, ...times }): Step => {
      return { ...times, name: `${WAITS[kind]} (${outcome.replace("_", " ")})`, status: "blocked", outcome: "wait" };
    }),
  ];
  const [shown, more] = usePage(steps, STEPS_AT_FIRST);
  const share = (ms: number): string => `${Math.min(100, (100 * ms) / (result.durationMs || 1))}%`;
  return (
    <>
      <h3>Checkpoints</h3>
      <ol class="timeline">
        {shown.map(({ name, status, outcome, startMs, durationMs }, index) => (
          <li key={index} class={status}>
            <Icon status={status} />
            <span>
              {name}
              <span class="hidden">: {outcome.replace("_", " ")}</span>
            </span>
            <span class="track">
              {status !== "not_run" && <span style={{ marginLeft: share(startMs ?? 0), width: share(durationMs) }} />}
            </span>
            <span class="number">{status === "not_run" ? "not reached" : formatDuration(durationMs)}</span>
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}
