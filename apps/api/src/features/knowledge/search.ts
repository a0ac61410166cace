import { type Passage, searchSchema } from '@signalbox/contracts/knowledge';
import { KNOWLEDGE_TOOL } from '@signalbox/providers/answer';
import { CallProblem, KNOWLEDGE_PAGE } from '@signalbox/providers/problem';
import { inputSchemaOf, readArguments, type Tool } from '@signalbox/providers/tools/tool';
import type { Db } from '../../platform/database/database.ts';
import { storable } from '../../platform/database/storable.ts';
import { wordsOf } from './words.ts';

const PASSAGES_PER_SEARCH = 5;

/** Any one word is a match, since agents ask in sentences. A word counts for more the fewer passages have it. */
export async function searchKnowledge(db: Db, bases: string[], query: string): Promise<Passage[]> {
  const rows = await db.$queryRaw<(Omit<Passage, 'page'> & { page: number | null })[]>`
    with terms as (
      select slug, lexeme, quote_literal(lexeme)::tsquery as query
      from knowledge_bases, unnest(to_tsvector(language::regconfig, ${wordsOf(query)}))
      where slug = any(${bases})
    ), total as (
      select sum("passageCount")::float as passages from knowledge_files where "baseSlug" = any(${bases})
    ), hits as (
      select "fileId", position, ts_rank(words, query) as rank, count(*) over (partition by lexeme) as having_it
      from terms join passages on words @@ query join knowledge_files on id = "fileId" and "baseSlug" = slug
      where name is not null
    ), best as (
      select "fileId", position, sum(rank * ln(1 + total.passages / having_it)) as score
      from hits, total group by "fileId", position
      order by score desc, "fileId", position limit ${PASSAGES_PER_SEARCH}
    )
    select "baseSlug" as base, name as file, page, text
    from best join passages using ("fileId", position) join knowledge_files on id = "fileId"
    order by score desc, "fileId", position`;
  return rows.map(({ base, file, page, text }) => ({ base, file, ...(page !== null && { page }), text }));
}

/** The search as an agent's tool, held to the bases that the agent was given. */
export async function knowledgeTool(db: Db, slugs: string[]): Promise<Tool> {
  const bases = await db.knowledgeBase.findMany({
    where: { slug: { in: slugs.map(storable) } },
    orderBy: { slug: 'asc' },
  });
  const missing = slugs.find((slug) => !bases.some((base) => base.slug === slug));
  if (missing !== undefined) {
    throw new CallProblem(`There is no knowledge base "${missing}". Add it on the Knowledge page.`, KNOWLEDGE_PAGE);
  }
  const names = bases.map(({ name }) => name).join(', ');
  return {
    name: KNOWLEDGE_TOOL,
    title: 'Search knowledge',
    description: `Searches these documents, and gives the passages that match best: ${names}. It matches words, not meanings, so ask in the documents' language and try other words if nothing fits.`,
    inputSchema: inputSchemaOf(searchSchema),
    isSafeToRepeat: () => true,
    call: async (args) => ({ passages: await searchKnowledge(db, slugs, readArguments(searchSchema, args).query) }),
  };
}
