interface Extent {
  bytes: number;
  levels: number;
}

export const ENTRY_BYTES = 8;
export const CONTAINER_BYTES = 32;
const PAST_LATIN_1 = /[^\0-\xff]/;

/** Values share their parts, so one that doubles in each round would take twice as long to walk each time. */
const measured = new WeakMap<object, Extent>();
const WORTH_KEEPING = 1024;

/** About the memory that a value takes once it has been stored and read back. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string') return PAST_LATIN_1.test(value) ? 2 * value.length : value.length;
  return typeof value === 'object' && value !== null ? extentOf(value).bytes : 0;
}

export function extentOf(value: object): Extent {
  const known = measured.get(value);
  if (known) return known;
  const extent = { bytes: CONTAINER_BYTES, levels: 1 };
  if (Array.isArray(value)) for (const item of value) addTo(extent, item);
  else {
    for (const key in value) {
      extent.bytes += key.length;
      addTo(extent, value[key as keyof object]);
    }
  }
  if (extent.bytes >= WORTH_KEEPING) measured.set(value, extent);
  return extent;
}

function addTo(extent: Extent, member: unknown): void {
  const inner = typeof member === 'object' && member !== null ? extentOf(member) : undefined;
  extent.bytes += ENTRY_BYTES + (inner?.bytes ?? sizeOf(member));
  if (inner) extent.levels = Math.max(extent.levels, 1 + inner.levels);
}
