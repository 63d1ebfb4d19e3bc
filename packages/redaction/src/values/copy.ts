import { types } from "node:util";
import { MARKER } from "../mask/marker.ts";
import { isSensitiveName } from "./field-names.ts";

const DEEPEST = 500;
const UNREADABLE = "[Unreadable]";
const TOO_DEEP = "[Too deep]";
/** A shorter number that equals a secret is more likely a count or a duration. */
const SMALLEST_SECRET_NUMBER = 1e7;

export interface Maskers {
  text(text: string): string;
  bytes(bytes: Uint8Array): Uint8Array;
  /** Like `text`, for the few names that come up again and again. */
  key(key: string): string;
}

/** Makes one redacted copy. It remembers what it has copied, so cycles and shared objects keep their form. */
export class Copier {
  readonly #mask: Maskers;
  readonly #copies = new Map<object, unknown>();
  /** Below a sensitive name an object is copied differently, so those copies are kept apart. */
  #hiddenCopies: Map<object, unknown> | undefined;
  #depth = 0;
  #renamed = 0;

  constructor(mask: Maskers) {
    this.#mask = mask;
  }

  /** With `isHidden`, the value stands under a sensitive name, and all text in it is masked. */
  copy(value: unknown, isHidden: boolean): unknown {
    switch (typeof value) {
      case "string":
        return isHidden && value !== "" ? MARKER : this.#mask.text(value);
      case "number":
      case "bigint":
        return this.#isSecretNumber(value) ? MARKER : value;
      case "symbol":
        return this.#symbol(value);
      case "object":
        return value === null ? null : this.#guarded(value, isHidden);
      default:
        return value;
    }
  }

  #isSecretNumber(value: number | bigint): boolean {
    return value >= SMALLEST_SECRET_NUMBER && this.#mask.text(String(value)) === MARKER;
  }

  #symbol(symbol: symbol): symbol {
    const description = this.#mask.key(symbol.description ?? "");
    return description === (symbol.description ?? "") ? symbol : Symbol(description);
  }

  #guarded(value: object, isHidden: boolean): unknown {
    if (isHidden) this.#hiddenCopies ??= new Map();
    const copies = (isHidden && this.#hiddenCopies) || this.#copies;
    if (copies.has(value)) return copies.get(value);
    if (this.#depth === DEEPEST) return TOO_DEEP;
    this.#depth++;
    try {
      return this.#object(value, isHidden, copies);
    } catch {
      // A proxy or a `toJSON` threw, and its message may hold anything.
      copies.delete(value);
      return UNREADABLE;
    } finally {
      this.#depth--;
    }
  }

  #object(value: object, isHidden: boolean, copies: Map<object, unknown>): unknown {
    const remember = <Copy>(copy: Copy): Copy => {
      copies.set(value, copy);
      return copy;
    };
    if (Array.isArray(value)) return this.#items(value, remember([]), isHidden);
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === Object.prototype) return this.#fields(value, remember({}), isHidden);
    if (prototype === null) return this.#fields(value, remember(Object.create(null)), isHidden);
    if (value instanceof Error || Error.isError(value)) return this.#error(value, remember(new Error()), isHidden);
    if (types.isMap(value)) {
      const copy = remember(new Map());
      for (const [key, item] of value)
        copy.set(
          this.#freeKey(key, (name) => copy.has(name)),
          this.#named(key, item, isHidden),
        );
      return copy;
    }
    if (types.isSet(value)) {
      const copy = remember(new Set());
      for (const item of value) copy.add(this.copy(item, isHidden));
      return copy;
    }
    const builtIn = this.#builtIn(value, isHidden);
    if (builtIn !== undefined) return remember(builtIn);
    // A copy of an instance would lack its private fields, so it becomes the plain data that a logger would write.
    if ("toJSON" in value && typeof value.toJSON === "function") {
      const json: unknown = value.toJSON();
      if (json !== value) return remember(this.copy(json, isHidden));
    }
    return this.#fields(value, remember({}), isHidden);
  }

  #builtIn(value: object, isHidden: boolean): unknown {
    if (types.isDate(value)) return new Date(value);
    if (types.isBoxedPrimitive(value)) return Object(this.copy(value.valueOf(), isHidden));
    if (types.isRegExp(value)) return this.#mask.text(value.source) === value.source ? new RegExp(value) : MARKER;
    if (types.isAnyArrayBuffer(value)) return this.#bytes(new Uint8Array(value), isHidden).buffer;
    if (ArrayBuffer.isView(value)) return this.#binary(value, isHidden);
    if (value instanceof URL) {
      const href = isHidden ? MARKER : this.#mask.text(value.href);
      return URL.parse(href) ?? href;
    }
    if (value instanceof URLSearchParams) return new URLSearchParams(this.#pairs(value, isHidden, "?"));
    // Naming the global `Headers` loads all of `fetch`.
    const isHeaders = Symbol.toStringTag in value && value[Symbol.toStringTag] === "Headers";
    if (!isHeaders) return undefined;
    const pairs = this.#pairs(value as unknown as Headers, isHidden, "");
    return new Headers(pairs.map(([name, text]) => [name.replaceAll(MARKER, "redacted"), text]));
  }

  /** Each value is searched behind its name, since `?code=` or `cookie=` tells what it is. */
  #pairs(pairs: Iterable<[string, string]>, isHidden: boolean, lead: string): [string, string][] {
    return Array.from(pairs, ([name, text]) => {
      const copy = this.#named(name, text, isHidden) as string;
      const inContext = `${lead}${this.#mask.key(name)}=${copy}`;
      return [this.#mask.key(name), this.#mask.text(inContext) === inContext ? copy : MARKER];
    });
  }

  #bytes(bytes: Uint8Array, isHidden: boolean): Uint8Array {
    return new Uint8Array(isHidden ? Buffer.from(MARKER) : this.#mask.bytes(bytes));
  }

  #binary(value: ArrayBufferView, isHidden: boolean): unknown {
    const original = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    const bytes = this.#bytes(original, isHidden);
    if (Buffer.isBuffer(value)) return Buffer.from(bytes.buffer);
    // Wider elements would not fit the new length.
    if (Buffer.compare(bytes, original) !== 0) return bytes;
    return new (value.constructor as new (buffer: ArrayBufferLike) => unknown)(bytes.buffer);
  }

  #items(items: unknown[], copy: unknown[], isHidden: boolean): unknown[] {
    const [first] = items;
    // A header as a pair, as in `[...headers]`. A list of field names is no such thing.
    const isPair =
      items.length === 2 && typeof first === "string" && /^(?:authorization|cookie|\w+-[\w-]+)$/i.test(first);
    items.forEach((item, index) => {
      copy[index] = isPair && index === 1 ? this.#named(first, item, isHidden) : this.copy(item, isHidden);
    });
    copy.length = items.length;
    return copy;
  }

  #error(error: Error, copy: Error, isHidden: boolean): Error {
    delete copy.stack;
    // The copy keeps its class, but not the class's accessors, which may need private fields or reach the original.
    const names = new Set(["name", "message", "stack", ...Object.getOwnPropertyNames(error)]);
    for (
      let owner = Object.getPrototypeOf(error);
      owner && owner !== Object.prototype;
      owner = Object.getPrototypeOf(owner)
    ) {
      for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
        if (get && name !== "__proto__") names.add(name);
      }
    }
    for (const name of names) {
      const value = this.#named(name, read(error, name), isHidden);
      const enumerable = Object.prototype.propertyIsEnumerable.call(error, name);
      Object.defineProperty(copy, this.#mask.key(name), { value, enumerable, writable: true, configurable: true });
    }
    return Object.setPrototypeOf(copy, Object.getPrototypeOf(error));
  }

  #fields(source: object, copy: Record<PropertyKey, unknown>, isHidden: boolean): object {
    const keys = Object.keys(source);
    for (const key of keys) {
      const value = read(source, key);
      // It would put the original back when the copy is serialised.
      if (key === "toJSON" && typeof value === "function") continue;
      // `{ name: "cookie", value }`, as in a HAR file.
      const name = key === "value" && keys.includes("name") ? read(source, "name") : key;
      const field = this.#named(name, value, isHidden);
      const newKey = this.#freeKey(
        key,
        (taken) => Object.hasOwn(copy, taken) || Object.hasOwn(source, taken),
      ) as string;
      if (newKey !== "__proto__") copy[newKey] = field;
      else Object.defineProperty(copy, newKey, { value: field, enumerable: true, writable: true, configurable: true });
    }
    for (const symbol of Object.getOwnPropertySymbols(source)) {
      const isShown = Object.prototype.propertyIsEnumerable.call(source, symbol);
      const value = isShown ? read(source, symbol) : undefined;
      // A function here is a hook such as `inspect.custom`, which could print the original.
      if (isShown && typeof value !== "function") copy[this.#symbol(symbol)] = this.copy(value, isHidden);
    }
    return copy;
  }

  #named(name: unknown, value: unknown, isHidden: boolean): unknown {
    if (typeof name !== "string" || !isSensitiveName(name)) return this.copy(value, isHidden);
    return typeof value === "number" && !/token|cookie/i.test(name) ? MARKER : this.copy(value, true);
  }

  /** Two keys that become the same marker are numbered, so that neither value is lost. */
  #freeKey(key: unknown, isTaken: (key: string) => boolean): unknown {
    if (typeof key !== "string") return this.copy(key, false);
    const masked = this.#mask.key(key);
    if (masked === key) return key;
    let free = masked;
    while (isTaken(free)) free = `${masked} ${++this.#renamed + 1}`;
    return free;
  }
}

function read(source: object, key: PropertyKey): unknown {
  try {
    return (source as Record<PropertyKey, unknown>)[key];
  } catch {
    return UNREADABLE;
  }
}
