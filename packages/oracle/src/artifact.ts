export interface Verdict {
  ok: boolean;
  /** Fixed sentences. They never quote the artifact, whose content an agent chose, nor the expected answer. */
  problems: string[];
}

type Expected = Record<string, string | number>;

const maxArtifactBytes = 64 * 1024;

export function verifyArtifact(artifact: Uint8Array | string, expected: Expected): Verdict {
  const problems = findProblems(Buffer.from(artifact), expected);
  return { ok: problems.length === 0, problems };
}

function findProblems(bytes: Uint8Array, expected: Expected): string[] {
  if (bytes.length > maxArtifactBytes) return ["the file is larger than 64 KiB"];
  const text = new TextDecoder().decode(bytes);
  const found = parseObject(text);
  if (found === undefined) return ["the file is not one JSON object"];

  const problems = Object.entries(expected).flatMap(([key, value]) => checkField(key, found[key], value) ?? []);
  const keys = Object.keys(found);
  if (keys.some((key) => !Object.hasOwn(expected, key))) problems.push("the object has a key that was not asked for");
  if (problems.length === 0 && countWrittenKeys(text) > keys.length) problems.push("a key is repeated");
  return problems;
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function checkField(key: string, found: unknown, expected: string | number): string | undefined {
  if (found === undefined) return `${key} is missing`;
  if (typeof found !== typeof expected) return `${key} is not a ${typeof expected}`;
  const comparable = key === "sha256" ? String(found).toLowerCase() : found;
  return comparable === expected ? undefined : `${key} is wrong`;
}

/** JSON.parse keeps only the last of a repeated key. In valid JSON, each colon outside a string follows one key. */
function countWrittenKeys(json: string): number {
  return json.replace(/"(?:[^"\\]|\\.)*"/g, "").split(":").length - 1;
}
