import type { Transaction } from '../../platform/database/database.ts';

const SLUG_LENGTH = 80;
const NOT_A_WORD = /[^\p{L}\p{M}\p{N}]+/gu;
const NOT_FOR_A_FILE = /[\p{Cc}\p{Cs}/\\]+/gu;

/** The wanted one as it is written, so that `flow` steps find it, or one made of the name. */
export function slugFor(name: string, wanted?: string): string {
  const words =
    wanted?.replace(NOT_FOR_A_FILE, '-') || name.toLowerCase().replace(NOT_A_WORD, ' ').trim().replaceAll(' ', '-');
  return [...words.slice(0, 2 * SLUG_LENGTH).normalize()].slice(0, SLUG_LENGTH).join('') || 'flow';
}

/** As `slugFor`, with a number after it if a flow has that. */
export async function freeSlug(tx: Transaction, name: string, wanted?: string): Promise<string> {
  const base = slugFor(name, wanted);
  await holdSlugs(tx);
  const rows = await tx.$queryRaw<{ slug: string }[]>`select slug from flows where starts_with(slug, ${base})`;
  const taken = new Set(rows.map(({ slug }) => slug));
  let slug = base;
  for (let count = 2; taken.has(slug); count++) slug = `${base}-${count}`;
  return slug;
}

/** Nobody else makes a flow until the transaction ends. */
export async function holdSlugs(tx: Transaction): Promise<void> {
  await tx.$executeRaw`select pg_advisory_xact_lock(hashtext('signalbox slugs'))`;
}

export function slugOfFile(fileName: string): string {
  return fileName.replace(/\.(json|ya?ml)$/i, '');
}
