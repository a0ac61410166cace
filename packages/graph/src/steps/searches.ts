import type { Fields } from '../document/fields.ts';

export const KNOWLEDGE_TOOL = 'knowledge';
export const DEFAULT_QUERY = '{{previous}}';

/** How many passages a search gives unless told, how many it can, and how long its query may be. */
export const SEARCH_LIMITS = { usual: 5, passages: 15, queryCharacters: 2000 } as const;

/** What a search gives. A script need name only what is required. */
export const FOUND_FIELDS: Fields = {
  passages: {
    type: 'list',
    required: true,
    description: 'The best match is first',
    items: {
      type: 'object',
      fields: {
        text: { type: 'text', required: true },
        file: { type: 'text', required: true, description: "The file's name, or the web page's title" },
        page: { type: 'number', description: 'For a PDF' },
        url: { type: 'text', description: 'For what was added by its address' },
        base: { type: 'text' },
        fileId: { type: 'text' },
        isPublic: { type: 'boolean', description: "A chat's user may see it" },
        mark: { type: 'text', description: 'What a model writes to cite it' },
      },
    },
  },
  notice: { type: 'text', description: 'Why it searched by words alone' },
};
