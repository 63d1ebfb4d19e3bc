import { BROWSER_CODES } from "./browser-codes.ts";
import { QUEUE_CODES } from "./queue-codes.ts";

export interface Explanation {
  meaning: string;
  nextStep: string;
}

/** What each code means and what to do about it. `{subject}` stands for the result's subject. */
export type CodeCatalog = Record<string, Explanation>;

const SHOW_ERRORS = "Run the cell again with --show-errors to see the message.";

/** The codes that any suite can get. A suite adds its own in `codes`. */
export const CODES: CodeCatalog = {
  ...BROWSER_CODES,
  ...QUEUE_CODES,
  unexpected_error: { meaning: "The suite threw an error that has no code.", nextStep: SHOW_ERRORS },
  unhandled_error: {
    meaning: "The cell left a rejection unhandled, or threw from a callback.",
    nextStep: `Await every promise that the cell starts. ${SHOW_ERRORS}`,
  },
  cell_deadline_reached: {
    meaning: "The cell ran past its deadline.",
    nextStep: "Find what the checkpoint was waiting for, or raise the suite's timeoutMs.",
  },
  wait_timed_out: {
    meaning: "Something that the cell waited for did not happen in time.",
    nextStep:
      "Check that the target is healthy. Run the cell again with --show-errors to see what a page never showed.",
  },
  checkpoint_not_reached: {
    meaning: "The cell ended without running the checkpoint {subject}.",
    nextStep: "Make run() pass every declared checkpoint, or remove it from checkpoints.",
  },
  checkpoint_left_open: {
    meaning: "run() returned while the checkpoint {subject} was still running.",
    nextStep: "Put await before cell.checkpoint(…).",
  },
  checkpoint_undeclared: {
    meaning: "The checkpoint {subject} is not among the suite's checkpoints.",
    nextStep: "Add it to checkpoints, or correct its name.",
  },
  checkpoint_repeated: {
    meaning: "The checkpoint {subject} was run twice.",
    nextStep: "Give each checkpoint its own name, and run it once.",
  },
  checkpoint_returned_false: {
    meaning: "The checkpoint's function returned false, or a verdict that is not ok.",
    nextStep: "Look at what the checkpoint checks. Throw a CellFailure to give it a code of its own.",
  },
  fixture_undeclared: {
    meaning: "The fixture {subject} is not among the suite's fixtures, so it could not be reaped.",
    nextStep: "Add it to the suite's fixtures.",
  },
  receipt_invalid: {
    meaning:
      "The setup of {subject} returned a receipt that is over 1 MB, or holds what JSON would lose, such as a Map, a Set or a promise.",
    nextStep:
      "Return ids as the receipt, in plain objects and lists. Hand back a client or a server with live(receipt, handle).",
  },
  receipt_masked: {
    meaning: "The teardown of {subject} needs a part of its receipt that the journal masked as a secret.",
    nextStep: "Remove the resource by hand, or give the fixture a recover() and run `seatrial reap --accept-changed`.",
  },
  facts_invalid: {
    meaning: "cell.record() was given a bad value: {subject}",
    nextStep: "Record numbers, codes and short names, in the documented fields.",
  },
  credential_missing: {
    meaning: "{subject} is not set.",
    nextStep: "Set {subject} in the environment, or in the config's secretFile.",
  },
  credential_too_short: {
    meaning: "The value of {subject} is too short to be masked safely.",
    nextStep: "Use a value of at least 4 characters.",
  },
  secret_file_invalid: { meaning: "{subject}", nextStep: "Correct the secret file, then run the cell again." },
  secret_in_evidence: {
    meaning: "A file could not be made free of secrets, and was withheld.",
    nextStep: "See the attempt's evidence-manifest.json for the file, and stop attaching the secret.",
  },
  attachment_name_invalid: {
    meaning: "{subject} cannot be an attachment's name.",
    nextStep: "Use a plain relative name such as logs/agent.txt, other than result.json and evidence-manifest.json.",
  },
  attachment_name_repeated: {
    meaning: "{subject} was attached twice.",
    nextStep: "Give each attachment its own name.",
  },
  attachment_type_not_allowed: {
    meaning: "{subject} is not a type of file that evidence may hold.",
    nextStep: "Attach text (.txt, .log, .json), an archive (.zip, .tar, .gz) or an image (.png, .jpg).",
  },
  attachment_content_invalid: {
    meaning: "The content of {subject} is not something that can be attached.",
    nextStep: "Give a string, bytes or { file: path }. Use JSON.stringify for an object.",
  },
  attachment_limit_reached: {
    meaning: "{subject} is past the limit of 1,000 attachments.",
    nextStep: "Attach fewer files, or one archive.",
  },
  attachment_too_late: {
    meaning: "{subject} was attached after the attempt had ended.",
    nextStep: "Put await before cell.attach(…).",
  },
  evidence_not_written: {
    meaning: "The attempt's evidence could not be written ({subject}).",
    nextStep: "Free some disk space, or choose another --out folder, and run the cell again.",
  },
  journal_not_written: {
    meaning: "The cleanup journal could not be written ({subject}), so nothing more was created.",
    nextStep: "Free some disk space, or set SEATRIAL_STATE_DIR to a folder that you can write to.",
  },
  teardown_failed: {
    meaning: "The teardown of {subject} threw.",
    nextStep: `Run \`seatrial reap\` to try it again. ${SHOW_ERRORS}`,
  },
  teardown_timed_out: {
    meaning: "The teardown of {subject} ran past its deadline.",
    nextStep: "Run `seatrial reap` to try it again, or raise the fixture's teardownTimeoutMs.",
  },
  setup_outcome_unknown: {
    meaning:
      "The setup of {subject} was cut off or lost its answer, and the fixture has no recover() to find what it made.",
    nextStep: "Look for a resource with the attempt's tag and remove it. Give the fixture a recover().",
  },
  process_survived: {
    meaning: "A process or private folder of {subject} could not be proven gone.",
    nextStep: "Run `seatrial reap` to try again.",
  },
  suite_unavailable: {
    meaning: "The suite file is gone or does not load, so the teardown of {subject} cannot run.",
    nextStep: "Restore the file, then run `seatrial reap`.",
  },
  suite_changed: {
    meaning: "The suite has changed since it made {subject}.",
    nextStep: "Restore it and run `seatrial reap`, or use today's teardown with `seatrial reap --accept-changed`.",
  },
  sign_in_needs_person: {
    meaning: "This cell needs a person to sign in, and the browser is headless.",
    nextStep: 'Set "browser": { "headed": true } in the config, and run the cell at a desktop.',
  },
  sign_in_timed_out: {
    meaning: "Nobody finished the sign-in within browser.loginTimeoutMs.",
    nextStep: "Run the cell again when someone can sign in.",
  },
  target_not_prepared_for_rehearsal: {
    meaning: "An attached target could spend real money in a rehearsal.",
    nextStep: 'If its providers are scripted too, set "preparedForRehearsal": true on the target.',
  },
  run_interrupted: { meaning: "The run was stopped by {subject}.", nextStep: "Run the cell again." },
  runner_died: {
    meaning: "A process of the run died or hung while this cell was running.",
    nextStep: "Run the cell again. If it recurs, look for what ends or blocks the process.",
  },
  runner_lost: {
    meaning: "The attempt began in a run whose journal is not here, so what it did and left behind are unknown.",
    nextStep: "Run `seatrial reap` where it ran. If that machine is gone, remove what carries the attempt's tag.",
  },
  http_status: {
    meaning: "The target answered with an unexpected HTTP status.",
    nextStep: "Look the request up in the target's log.",
  },
  http_redirect: {
    meaning: "The target answered with a redirect, which is never followed.",
    nextStep: "Set baseURL to the address that it redirects to.",
  },
  http_unreachable: {
    meaning: "The target could not be reached, or dropped the connection.",
    nextStep: "Check that it is running, and that baseURL is right.",
  },
  http_timeout: { meaning: "The target did not finish its reply in time.", nextStep: "Check the target's health." },
  http_too_large: {
    meaning: "A reply or an event stream was over its size limit.",
    nextStep: "Look the request up in the target's log.",
  },
  http_bad_reply: {
    meaning: "A reply was not the JSON that was expected.",
    nextStep: "Check that baseURL names the right kind and version of server.",
  },
};

export function explain(
  { code, subject }: { code: string; subject?: string },
  suiteCodes: CodeCatalog = {},
): Explanation {
  const catalog = [suiteCodes, CODES].find((codes) => Object.hasOwn(codes, code));
  const { meaning, nextStep } = catalog?.[code] ?? {
    meaning: subject === undefined ? "The suite does not describe this code." : "{subject}",
    nextStep: "Search the suite for this code.",
  };
  const fill = (text: string): string => text.replaceAll("{subject}", () => subject ?? "it");
  return { meaning: fill(meaning), nextStep: fill(nextStep) };
}
