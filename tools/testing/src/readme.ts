import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { tempFolder } from "./folders.ts";

/** Runs each `ts` block of a package's README as a program of its own, and returns what each printed. */
export async function runReadmeExamples(packageFolder: string): Promise<string[]> {
  const readme = readFileSync(path.join(packageFolder, "README.md"), "utf8");
  // Inside the package, an example can import it by its public name.
  const examples = tempFolder(packageFolder);
  const printed: string[] = [];
  for (const [, source = ""] of readme.matchAll(/^```ts\n(.*?)^```$/gms)) {
    const file = path.join(examples, `example-${printed.length + 1}.ts`);
    writeFileSync(file, source);
    const { stdout } = await promisify(execFile)(process.execPath, [file], { cwd: tempFolder() });
    printed.push(stdout);
  }
  return printed;
}
