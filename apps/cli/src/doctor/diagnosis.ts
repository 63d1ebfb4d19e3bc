/** `absent` is something that no selected or configured cell needs. Only a `problem` fails the command. */
export interface Diagnosis {
  status: "ok" | "absent" | "problem";
  subject: string;
  /** What was found, or for anything but `ok`, the cause and the fix. */
  text: string;
}

/** The errors of these checks already name their cause and their fix. */
export async function diagnose(
  subject: string,
  check: () => string | Promise<string>,
  failure: Diagnosis["status"] = "problem",
): Promise<Diagnosis> {
  try {
    return { status: "ok", subject, text: await check() };
  } catch (error) {
    return { status: failure, subject, text: (error as Error).message };
  }
}
