import { SEARCH_LIMITS } from '@signalbox/graph';
import { z } from 'zod';
import { listOf, selector, text } from '../dsl.ts';
import { baseFor, basesToFill } from '../models.ts';
import type { Converter } from '../node-context.ts';
import { textSlot } from '../texts.ts';
import { isList, mayBeNone, slot, stm } from '../values.ts';

/** Read file gives a table as rows. */
const textRead = (key: string): string => `coalesce(${stm(key, 'text')}, text(${stm(key, 'rows')}))`;
const reading = (file: string) => ({ type: 'action', tool: 'read_file', args: { file: slot(file) } }) as const;

export const documentExtractor: Converter = (node) => {
  const files = node.read(node.settings(z.object({ variable_selector: selector })).variable_selector);
  const { id } = node;
  node.differs('It reads PDF, DOCX, HTML and text, and gives CSV and XLSX as JSON rows. Other formats fail the step.');
  if (!isList(files)) return node.becomes(reading(files.formula), { text: { formula: textRead(id), type: 'string' } });
  const { draft } = node.app;
  const [file, read] = [draft.idFor(`${id} file`), draft.idFor(`${id} read`)];
  const over = mayBeNone(files) ? `coalesce(${files.formula}, [])` : files.formula;
  const converted = node.becomes(
    { type: 'each', over, as: file, collect: slot(textRead(read)) },
    { text: { formula: stm(id), type: 'array[string]' } },
  );
  const position = node.positionAt({ x: 16, y: 64 });
  draft.add({ id: read, name: 'Read the file', parent: id, ...reading(stm(file)), position }, node.origin);
  return converted;
};

const retrievalSchema = z.object({
  query_variable_selector: selector,
  dataset_ids: listOf(text),
  multiple_retrieval_config: z.object({ top_k: z.int().positive().optional().catch(undefined) }).prefault({}),
});

export const knowledgeRetrieval: Converter = (node) => {
  const { query_variable_selector, dataset_ids, multiple_retrieval_config } = node.settings(retrievalSchema);
  const { top_k } = multiple_retrieval_config;
  const query = textSlot(node.read(query_variable_selector), node);
  const knowledge = dataset_ids.map(baseFor);
  node.leaves(basesToFill(knowledge));
  node.differs("It searches without Dify's reranking, thresholds and filters. A result has only content and title.");
  const passages = stm(node.id, 'passages');
  const result = {
    formula: `[{content: passage.text, title: passage.file} for passage in ${passages}]`,
    type: 'array[object]',
    context: `join([passage.text for passage in ${passages}], '\\n')`,
  };
  return node.becomes(
    { type: 'search', knowledge, query, limit: top_k && Math.min(top_k, SEARCH_LIMITS.passages) },
    { result },
  );
};
