export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function sumOf<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

/** The sum of the amounts that are known, or null if none is. */
export function knownSum<T>(items: readonly T[], amountOf: (item: T) => number | null | undefined): number | null {
  const known = items.flatMap((item) => amountOf(item) ?? []);
  return known.length > 0 ? sumOf(known, Number) : null;
}

export function countOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return sumOf(items, (item) => Number(test(item)));
}

export function distinct<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** How many items come before the first that passes the test. All do, if none passes. */
export function countBefore<T>(items: readonly T[], test: (item: T) => unknown): number {
  const at = items.findIndex(test);
  return at < 0 ? items.length : at;
}

/** Takes out the item at a place that a search gave. A search that found nothing gives -1, which takes none. */
export function takeAt<T>(items: T[], at: number): T | undefined {
  return at < 0 ? undefined : items.splice(at, 1)[0];
}

/** A comparator for `sort`, the same in every locale. */
export function by<T>(key: (item: T) => string | number, order: 'asc' | 'desc' = 'asc'): (a: T, b: T) => number {
  const sign = order === 'asc' ? 1 : -1;
  return (a, b) => {
    const [left, right] = [key(a), key(b)];
    return left === right ? 0 : left < right ? -sign : sign;
  };
}
