/** The item at an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Index ${index} is outside 0..${items.length - 1}`);
  return item;
}

/** The integers from `start` up to, but not including, `end`. */
export function range(start: number, end: number): number[] {
  const integers: number[] = [];
  for (let i = start; i < end; i++) integers.push(i);
  return integers;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first item with the highest score. */
export function maxBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (best === undefined || value > highest) [best, highest] = [item, value];
  }
  return best;
}

/** Groups and their members keep their order. `Map.groupBy` needs Node 21. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** How many leading items pass a test that holds up to some point and fails from there on. */
export function partitionPoint<T>(items: ArrayLike<T>, passes: (item: T) => boolean): number {
  return firstFailing(items.length, (index) => passes(at(items, index)));
}

/** The same for the integers from 0 up to `end`. */
export function firstFailing(end: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
