import type { ReactNode } from 'react';

/** One line of the palette. */
export interface Entry {
  id: string;
  group: string;
  label: string;
  detail?: string;
  keywords?: string[];
  icon?: ReactNode;
  shortcut?: string;
  run(): void;
}

function rankOf({ label, detail, group, keywords = [] }: Entry, query: string): number {
  const name = label.toLowerCase();
  if (name === query) return 0;
  if (name.startsWith(query)) return 1;
  const holdsAll = (text: string): boolean => query.split(/\s+/).every((word) => text.includes(word));
  if (holdsAll(name)) return 2;
  return holdsAll([name, detail, group, ...keywords].join(' ').toLowerCase()) ? 3 : -1;
}

/** The entries that hold every word typed, by group, with the best match first. */
export function search(entries: Entry[], typed: string, mostPerGroup: number): Map<string, Entry[]> {
  const query = typed.trim().toLowerCase();
  const ranked = entries
    .map((entry) => ({ entry, rank: rankOf(entry, query) }))
    .filter(({ rank }) => rank >= 0)
    .toSorted((a, b) => a.rank - b.rank);
  const groups = new Map<string, Entry[]>();
  for (const { entry } of ranked) {
    const members = groups.get(entry.group) ?? [];
    if (members.length < mostPerGroup) groups.set(entry.group, [...members, entry]);
  }
  return groups;
}
