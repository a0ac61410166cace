import { createStore, del, get, keys } from 'idb-keyval';
import { copyPrefixOf, type DraftOwner, holdCopy, ownKeyOf, type PlainCopy } from './plain-copy.ts';

/** Where 0.1.0 kept its copies. */
const database = createStore('signalbox', 'drafts');

export interface LeftCopy extends PlainCopy {
  forget(): Promise<void>;
  /** Leaves it for another page. */
  release(): void;
}

/** Holds the plain copies that closed pages left, oldest first. A browser that refuses storage has none. */
export async function takeLeftCopies(owner: DraftOwner): Promise<LeftCopy[]> {
  const isLeft = (key: string): boolean => key.startsWith(copyPrefixOf(owner)) && key !== ownKeyOf(owner);
  const inDatabase = await keys<string>(database).catch(() => []);
  const all = [...inDatabase, ...Object.keys(localStorage)].filter(isLeft).sort();
  return (await Promise.all(all.map(take))).flat();
}

async function take(key: string): Promise<LeftCopy[]> {
  const release = await holdCopy(key);
  if (!release) return [];
  const copy = await read(key).catch(() => undefined);
  const forget = (): Promise<void> => {
    localStorage.removeItem(key);
    return del(key, database).then(release, release);
  };
  if (copy?.current && copy.stored) return [{ ...copy, forget, release }];
  release();
  return [];
}

async function read(key: string): Promise<PlainCopy | undefined> {
  return JSON.parse(localStorage.getItem(key) ?? 'null') ?? get(key, database);
}
