/** Stands in for `Map.groupBy`, which Node 20 lacks. Unlike es-toolkit's, it takes any key and keeps their order. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The item with the lowest score; the first of them on a tie. */
export function leastBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let best = 0;
  for (let at = 0, least = 0; at < items.length; at++) {
    const value = score(items[at]);
    if (at === 0 || value < least) {
      best = at;
      least = value;
    }
  }
  return items[best];
}

/** Unlike es-toolkit's `compact`, it keeps cell 0. */
export function present<Item>(items: readonly (Item | null | undefined | false)[]): Item[] {
  return items.filter((item): item is Item => item !== null && item !== undefined && item !== false);
}

export function shareOf<Item>(items: readonly Item[], isCounted: (item: Item) => boolean): number {
  return items.filter(isCounted).length / (items.length || 1);
}

/** Without keeping any of them. */
export function countOf(items: Iterable<unknown>): number {
  let count = 0;
  for (const iterator = items[Symbol.iterator](); !iterator.next().done;) count++;
  return count;
}

/** Splits a list before each item that does not `join` the run so far. */
export function splitIntoRuns<Item>(
  items: readonly Item[],
  joins: (item: Item, run: readonly Item[]) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && joins(item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** `wanted`, or else the first of its numbered forms that is not taken. */
export function unlike(
  wanted: string,
  taken: readonly string[],
  numbered: (number: number) => string,
): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = numbered(number);
  return name;
}
