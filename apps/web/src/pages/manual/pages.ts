const sources = import.meta.glob<string>('../../../../../docs/*.md', { query: '?raw', import: 'default', eager: true });
const pictures = import.meta.glob<string>('../../../../../docs/images/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

export interface ManualPage {
  name: string;
  title: string;
  text: string;
}

/** The reading order. A page that isn't named here is listed last. */
const ORDER = {
  'Start here': ['first-flow', 'editor', 'sequences', 'conditions', 'dify'],
  'Put an example to work': ['morning-digest', 'invoice-check', 'order-sync', 'support-chat'],
  'Work with data': ['data', 'formulas', 'for-each', 'code', 'files', 'memory', 'variables'],
  'Models and knowledge': ['models', 'costs', 'knowledge', 'citations'],
  'Call other systems': ['tools', 'http', 'built-in-tools', 'oauth', 'waits-and-failures'],
  'Start runs': ['triggers', 'webhooks', 'flows-as-tools'],
  'Talk to users': ['conversations', 'embed', 'speech', 'sub-agents', 'hand-over', 'whatsapp'],
  'Ask for approval': ['reviews', 'policies', 'gateway'],
  'Check before you publish': ['testing', 'why-did-my-branch', 'changes', 'guarantees', 'evaluations'],
  'Watch what is live': ['overview', 'recovering', 'runs', 'traces'],
  'Run it for a team': ['production', 'team', 'sign-in', 'deploy', 'audit', 'user-data'],
  Reference: ['problems', 'flow-file', 'command-line', 'api', 'settings', 'limits', 'performance', 'architecture'],
};

const fileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const PAGES = new Map(
  Object.entries(sources).map(([path, text]): [string, ManualPage] => {
    const name = fileName(path).replace(/\.md$/, '');
    return [name, { name, text, title: /^# (.+)/m.exec(text)?.[1] ?? name }];
  }),
);

const ordered = Object.values(ORDER).flat();
const unordered = [...PAGES.keys()].filter((name) => !ordered.includes(name));

export const CONTENTS = Object.entries({ ...ORDER, Reference: [...ORDER.Reference, ...unordered] }).map(
  ([heading, names]) => ({
    heading,
    pages: names.flatMap((name) => PAGES.get(name) ?? []),
  }),
);

export function pictureUrl(source: string): string | undefined {
  return Object.entries(pictures).find(([path]) => fileName(path) === fileName(source))?.[1];
}
