// Small pieces that several sections use.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ICONS } from "../dashboard/icons.ts";
import { formatNumber, STATUS_LABELS, type Status } from "../words.ts";
import { linkTo } from "./view.ts";

const MAX_IN_STRIP = 12;
const MAX_PRINTED = 500;
const MAX_WRAPPED = 1000;

export function Icon({ status }: { status: Status }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[status]} />
    </svg>
  );
}

export function Badge({ status, label }: { status: Status; label?: string }): VNode {
  return (
    <span class={`badge ${status}`}>
      <Icon status={status} />
      {label ?? STATUS_LABELS[status]}
    </span>
  );
}

export function CellLink({ id }: { id: string }): VNode {
  return (
    <a class="id" href={linkTo({ cell: id })}>
      <Wrapping text={id} />
    </a>
  );
}

/** An id or a command whose lines break after a slash, and never between an option's dashes and its name. */
export function Wrapping({ text }: { text: string }): VNode {
  // What is further on than this is cut off on screen.
  const parts = text.slice(0, MAX_WRAPPED).split(/(\/|(?<= )--[a-z-]{1,20})/);
  const marked = parts.map((part, index) => {
    if (part === "/") return [part, <wbr key={index} />];
    return index % 2 ? (
      <span key={index} class="option">
        {part}
      </span>
    ) : (
      part
    );
  });
  return <>{[...marked, text.slice(MAX_WRAPPED)]}</>;
}

export function Strip({ history }: { history: Status[] }): VNode {
  const shown = history.slice(-MAX_IN_STRIP);
  const label = `Attempts, oldest first: ${shown.map((status) => STATUS_LABELS[status]).join(", ")}`;
  return (
    <span class="strip" role="img" aria-label={label} title={label}>
      {history.length > shown.length && "…"}
      {shown.map((status, index) => (
        <span key={index} class={status}>
          <Icon status={status} />
        </span>
      ))}
    </span>
  );
}

export function Advice({ meaning, nextStep }: { meaning: string; nextStep?: string }): VNode {
  return (
    <>
      <h3>
        <Prose text={meaning} />
      </h3>
      {nextStep && (
        <p>
          <b>Next:</b> <Prose text={nextStep} />
        </p>
      )}
    </>
  );
}

/** Explanations put commands between backticks. */
function Prose({ text }: { text: string }): VNode {
  return <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

export function Command({ text }: { text: string }): VNode {
  const [note, setNote] = useState("Copy");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setNote("Copied");
    } catch {
      setNote("Select it to copy");
    }
  };
  return (
    <div class="command">
      <code>
        <Wrapping text={text} />
      </code>
      <button type="button" aria-live="polite" onClick={copy} onBlur={() => setNote("Copy")}>
        {note}
      </button>
    </div>
  );
}

export function Section(props: { title: string; controls?: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <section aria-label={props.title}>
      <div class="heading">
        <h2>{props.title}</h2>
        <div class="controls">{props.controls}</div>
      </div>
      {props.children}
    </section>
  );
}

/** A wide table scrolls by itself, and so has to be reachable by keyboard. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: it scrolls, and is no form
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChange(value: string): void;
}

export function Choice({ label, value, options, onChange }: ChoiceProps): VNode {
  return (
    <label class="choice">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The first items of a long list, and the button that shows more. Paper has no button, so it gets more at once. */
export function usePage<Item>(items: Item[], size: number): [shown: Item[], more: VNode | false] {
  const [extra, setExtra] = useState(0);
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("beforeprint", () => setPrinting(true), listening);
    addEventListener("afterprint", () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  const limit = Math.max(size + extra, isPrinting ? MAX_PRINTED : 0);
  const more = items.length > limit && (
    <p class="more">
      {formatNumber(limit)} of {formatNumber(items.length)} shown
      <button type="button" onClick={() => setExtra(extra + 4 * size)}>
        Show more
      </button>
    </p>
  );
  return [items.slice(0, limit), more];
}
