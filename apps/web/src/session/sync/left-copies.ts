import { createStore, del, get, keys } from 'idb-keyval';
import { copyPrefixOf, type DraftOwner, type PlainCopy } from './plain-copy.ts';

const database = createStore('signalbox', 'drafts');

export interface LeftCopy extends PlainCopy {
  forget(): Promise<void>;
}

/** The plain copies that other pages left, oldest first. A browser that refuses storage has none. */
export async function leftCopies(owner: DraftOwner): Promise<LeftCopy[]> {
  const isLeft = (key: string): boolean => key.startsWith(copyPrefixOf(owner)) && !key.endsWith(owner.pageId);
  const inDatabase = await keys<string>(database).catch(() => []);
  const all = new Set([...inDatabase, ...Object.keys(localStorage)].filter(isLeft).sort());
  const read = async (key: string): Promise<LeftCopy[]> => {
    // One that is in both places is newer in `localStorage`, where a closing page put it.
    const copy: PlainCopy | undefined = JSON.parse(localStorage.getItem(key) ?? 'null') ?? (await get(key, database));
    const forget = (): Promise<void> => {
      localStorage.removeItem(key);
      return del(key, database).catch(() => {});
    };
    return copy?.current && copy.stored ? [{ ...copy, forget }] : [];
  };
  return (await Promise.all([...all].map((key) => read(key).catch(() => [])))).flat();
}
