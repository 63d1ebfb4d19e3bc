import { selectCells } from "@seatrial/core/catalog";
import { type Survey, survey } from "@seatrial/runner";
import { type Diagnosis, diagnose } from "../doctor/diagnosis.ts";
import { checkBrowser, checkFiles, checkRuntime } from "../doctor/machine.ts";
import { checkRequirements } from "../doctor/requirements.ts";
import { checkTarget } from "../doctor/target.ts";
import { hasSelection, type SelectionOptions, surveyRequestOf } from "../selection.ts";
import { type Supervision, supervise } from "../supervision.ts";
import type { Span } from "../terminal/terminal.ts";
import { count } from "../terminal/words.ts";
import type { Invocation } from "../usage/invocation.ts";

const MARKS: Record<Diagnosis["status"], Span> = {
  ok: ["green", "✓ "],
  absent: ["yellow", "○ "],
  problem: ["red", "✗ "],
};

export async function doctor(options: SelectionOptions, invocation: Invocation): Promise<number> {
  const supervision = supervise(invocation);
  const { terminal } = supervision;
  const diagnoses = await checkRuntime();

  const request = surveyRequestOf(options);
  let catalog: Survey | undefined;
  const loaded = await diagnose("Config and suites", async () => {
    catalog = await survey(request, supervision);
    return `${request.configFile ?? "no config file"}; ${catalog.suites.map(({ id }) => id).join(", ")}`;
  });
  supervision.signal.throwIfAborted();
  diagnoses.push(loaded, ...(catalog ? await checkCatalog(catalog, options, supervision) : []));

  const width = Math.max(...diagnoses.map(({ subject }) => subject.length));
  for (const { status, subject, text } of diagnoses)
    terminal.line(MARKS[status], ["bold", subject.padEnd(width)], `  ${text}`);
  const problems = diagnoses.filter(({ status }) => status === "problem").length;
  const hasAbsent = diagnoses.some(({ status }) => status === "absent");
  terminal.line(
    ["bold", `\n${count(problems, "problem")}.`],
    hasAbsent ? " What is marked ○ matters only to the cells that use it." : "",
  );
  return problems > 0 ? 1 : 0;
}

async function checkCatalog(
  { config, suites, ...all }: Survey,
  options: SelectionOptions,
  supervision: Supervision,
): Promise<Diagnosis[]> {
  const isSelected = hasSelection(options);
  const selected = selectCells(all, { ids: options.id });
  const cells = all.cells.filter(({ id }) => selected.has(id));
  const diagnoses = [
    ...(await checkFiles(config)),
    await checkBrowser(
      config,
      cells.some(({ requires }) => requires.browser),
    ),
    ...checkRequirements(cells, config, isSelected),
  ];

  // A top-level target says nothing of which system it is, so its suite must have been named.
  const named = suites.filter(({ id }) => isSelected || id in config.suites);
  for (const { id, configProblem } of named) {
    if (configProblem !== undefined)
      diagnoses.push({ status: "problem", subject: `Config of ${id}`, text: configProblem });
  }
  const attached = named.filter(({ canCheckTarget, configProblem }) => canCheckTarget && configProblem === undefined);
  for (const loaded of attached)
    diagnoses.push(await checkTarget(loaded, surveyRequestOf(options).configFile, supervision));
  if (config.target.mode === "attach" && attached.length === 0 && !isSelected) {
    diagnoses.push({
      status: "absent",
      subject: "Target",
      text: "not checked. Say which suite it serves with --suite.",
    });
  }
  return diagnoses;
}
