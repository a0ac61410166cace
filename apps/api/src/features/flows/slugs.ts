import type { Transaction } from '../../platform/database/database.ts';

const SLUG_LENGTH = 80;
const NOT_A_WORD = /[^\p{L}\p{M}\p{N}]+/gu;
const NOT_FOR_A_FILE = /[\p{Cc}\p{Cs}/\\]+/gu;

/** A slug that no flow has: the wanted one as it is written, so that `flow` steps find it, or one made of the name. */
export async function freeSlug(tx: Transaction, name: string, wanted?: string): Promise<string> {
  const words =
    wanted?.replace(NOT_FOR_A_FILE, '-') || name.toLowerCase().replace(NOT_A_WORD, ' ').trim().replaceAll(' ', '-');
  const base = [...words.slice(0, 2 * SLUG_LENGTH).normalize()].slice(0, SLUG_LENGTH).join('') || 'flow';
  await tx.$executeRaw`select pg_advisory_xact_lock(hashtext('signalbox slugs'))`;
  const rows = await tx.$queryRaw<{ slug: string }[]>`select slug from flows where starts_with(slug, ${base})`;
  const taken = new Set(rows.map(({ slug }) => slug));
  let slug = base;
  for (let count = 2; taken.has(slug); count++) slug = `${base}-${count}`;
  return slug;
}

export function slugOfFile(fileName: string): string {
  return fileName.replace(/\.(json|ya?ml)$/i, '');
}
