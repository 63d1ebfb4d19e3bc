import type { ComponentChildren, VNode } from "preact";
import { Scroller, usePage } from "./parts.tsx";

export interface Column<Item> {
  name: string;
  class?: string;
  show(item: Item): ComponentChildren;
}

interface ListProps<Item> {
  items: Item[];
  columns: Column<Item>[];
  atFirst: number;
  class?: string;
  /** Lets a wide table scroll sideways, under this name. */
  scrollsAs?: string;
}

/** A table with a row for each item, shown a page at a time. */
export function List<Item>({ items, columns, atFirst, class: kind = "", scrollsAs }: ListProps<Item>): VNode {
  const [shown, more] = usePage(items, atFirst);
  const table = (
    <table class={`list ${kind}`}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.name} class={column.class}>
              {column.name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map((item, index) => (
          <tr key={index}>
            {columns.map((column) => (
              <td key={column.name} class={column.class}>
                {column.show(item)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <>
      {scrollsAs === undefined ? table : <Scroller label={scrollsAs}>{table}</Scroller>}
      {more}
    </>
  );
}
