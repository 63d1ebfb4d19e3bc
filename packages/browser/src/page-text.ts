import type { CDPSession, Frame, Page } from "playwright";

const TEXT_NODE = 3;
const ELEMENT_NODE = 1;
const CODE_ELEMENTS = new Set(["SCRIPT", "STYLE"]);
const SHOWN_ATTRIBUTES = new Set(["alt", "label", "placeholder", "title", "value"]);

const capture = (session: CDPSession) => session.send("DOMSnapshot.captureSnapshot", { computedStyles: ["display"] });
type Snapshot = Awaited<ReturnType<typeof capture>>;
type Document = Snapshot["documents"][number];
type Lookup = (index: number | undefined) => string;

/**
 * The text and field values of a page and all its frames. It comes from Chromium's own snapshot, not from a script,
 * so it includes closed shadow roots and generated content, and the page cannot alter it.
 */
export async function readPageText(page: Page): Promise<string> {
  const snapshots = await Promise.all(page.frames().map((frame) => snapshotOf(page, frame)));
  return snapshots
    .flatMap((snapshot) => {
      const lookup: Lookup = (index) => snapshot?.strings[index ?? -1] ?? "";
      return (snapshot?.documents ?? []).flatMap((document) => [
        renderedText(document, lookup),
        ...textNodes(document, lookup),
        ...fieldValues(document, lookup),
      ]);
    })
    .join("\n");
}

async function snapshotOf(page: Page, frame: Frame): Promise<Snapshot | undefined> {
  let session: CDPSession | undefined;
  try {
    session = await page.context().newCDPSession(frame);
    return await capture(session);
  } catch (error) {
    // A frame in its parent's process is part of the parent's snapshot.
    const isCoveredByParent = String(error).includes("does not have a separate CDP session");
    if (isCoveredByParent || (frame.parentFrame() && frame.isDetached())) return undefined;
    throw error;
  } finally {
    await session?.detach().catch(() => {});
  }
}

// Joined as a reader sees it, so that a secret split over inline elements is whole again.
function renderedText({ layout, nodes }: Document, lookup: Lookup): string {
  const displays = new Map(layout.nodeIndex.map((node, position) => [node, lookup(layout.styles[position]?.[0])]));
  const pieces = layout.nodeIndex.map((node, position) => {
    const isFlexItem = displays.get(nodes.parentIndex?.[node] ?? -1)?.endsWith("flex");
    const isInline = isFlexItem || displays.get(node)?.startsWith("inline");
    const startsBlock = nodes.nodeType?.[node] === ELEMENT_NODE && !isInline;
    return (startsBlock ? "\n" : "") + lookup(layout.text[position]);
  });
  // Pages put soft hyphens and zero-width spaces into long words to let them wrap.
  return pieces.join("").replace(/\p{Cf}/gu, "");
}

function textNodes({ nodes }: Document, lookup: Lookup): string[] {
  return (nodes.nodeValue ?? []).flatMap((value, node) => {
    const parentName = lookup(nodes.nodeName?.[nodes.parentIndex?.[node] ?? -1]).toUpperCase();
    return nodes.nodeType?.[node] === TEXT_NODE && !CODE_ELEMENTS.has(parentName) ? lookup(value) : [];
  });
}

function fieldValues({ nodes }: Document, lookup: Lookup): string[] {
  // Attributes come as a flat list: name, value, name, value.
  const shown = (nodes.attributes ?? []).flatMap((list) =>
    list.filter((_, position) => position % 2 === 1 && SHOWN_ATTRIBUTES.has(lookup(list[position - 1]))),
  );
  return [...(nodes.inputValue?.value ?? []), ...(nodes.textValue?.value ?? []), ...shown].map(lookup);
}
