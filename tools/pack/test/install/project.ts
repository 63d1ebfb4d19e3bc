import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { workspaceRoot } from "@seatrial/testing";
import { expect } from "vitest";
import { type Package, readWorkspace } from "../../src/workspace.ts";
import { nodeFolder } from "./nodes.ts";

export const workspace = readWorkspace();

/** An empty npm project in a folder with a space and accents, whose user has one Node and no pnpm. */
export class Project implements Disposable {
  readonly #parent = realpathSync(mkdtempSync(path.join(tmpdir(), "st-")));
  readonly folder = path.join(this.#parent, "mon été");
  readonly #env: NodeJS.ProcessEnv;

  constructor(nodeVersion?: string) {
    const isOwn = (name: string): boolean =>
      !/^(p?npm_|TURBO_|VITEST|NODE_(PATH|ENV)|SEATRIAL_DEV|INIT_CWD)/.test(name);
    const programs = (process.env.PATH ?? "").split(":").filter((folder) => !existsSync(path.join(folder, "pnpm")));
    this.#env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => isOwn(name))),
      PATH: [nodeFolder(nodeVersion), ...programs.filter((folder) => !folder.includes("node_modules"))].join(":"),
      XDG_STATE_HOME: path.join(this.#parent, "state"),
    };
    mkdirSync(this.folder);
    // What `npm init` writes.
    this.write("package.json", JSON.stringify({ name: "project", version: "1.0.0", type: "commonjs" }));
  }

  write(name: string, content: string): void {
    writeFileSync(path.join(this.folder, name), content);
  }

  has(name: string): boolean {
    return existsSync(path.join(this.folder, name));
  }

  async attempt(command: string, ...args: string[]): Promise<{ exitCode: number; stdout: string; stderr: string }> {
    const child = spawn(command, args, { cwd: this.folder, env: this.#env, stdio: ["ignore", "pipe", "pipe"] });
    const [stdout, stderr, [exitCode]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { exitCode, stdout, stderr };
  }

  /** The output of a command that must succeed. */
  async run(command: string, ...args: string[]): Promise<string> {
    const { exitCode, stdout, stderr } = await this.attempt(command, ...args);
    expect(exitCode, stdout + stderr).toBe(0);
    return stdout;
  }

  /** Runs npm with a registry for the workspace's scope that has nothing, and must not be asked. */
  async npm(...args: string[]): Promise<void> {
    const asked: unknown[] = [];
    await using registry = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(404).end();
    });
    await once(registry.listen(0, "127.0.0.1"), "listening");
    this.write(".npmrc", `@seatrial:registry=http://127.0.0.1:${(registry.address() as AddressInfo).port}/\n`);
    await this.run("npm", ...args, "--no-audit", "--prefer-offline");
    expect(asked).toEqual([]);
  }

  /** Loads each of a package's entries, and returns what it exports at run time. */
  async exportsOf(installed: Package): Promise<string[][]> {
    const imports = entriesOf(installed).map((entry) => `Object.keys(await import("${entry}"))`);
    return JSON.parse(await this.run("node", "--input-type=module", "-e", `console.log(JSON.stringify([${imports}]))`));
  }

  /** Compiles strictly, libraries included, beside a file that fails if an export of the package is `any`. */
  async checkTypes(installed: Package, ...files: string[]): Promise<void> {
    const lines = entriesOf(installed).map(
      (entry, index) =>
        `import * as m${index} from "${entry}";\nexport type M${index} = None<AnyIn<typeof m${index}>>;`,
    );
    const helpers = [
      "type AnyIn<Module> = { [Name in keyof Module]: 0 extends 1 & Module[Name] ? Name : never }[keyof Module];",
      "type None<Names extends never> = Names;",
    ];
    this.write("entries.mts", [...helpers, ...lines].join("\n"));
    const compilerOptions = {
      ...{ strict: true, module: "nodenext", target: "esnext", skipLibCheck: false, declaration: true, outDir: "out" },
      ...{ types: ["node"], typeRoots: [path.join(workspaceRoot, "node_modules/@types")] },
    };
    this.write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["entries.mts", ...files] }));
    await this.run(path.join(workspaceRoot, "node_modules/.bin/tsc"));
  }

  [Symbol.dispose](): void {
    rmSync(this.#parent, { recursive: true, force: true });
  }
}

function entriesOf({ manifest }: Package): string[] {
  return Object.keys(manifest.exports ?? {}).map((subpath) => path.posix.join(manifest.name, subpath));
}
