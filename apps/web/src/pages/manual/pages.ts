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
  Guides: [
    'first-flow',
    'editor',
    'dify',
    'conditions',
    'formulas',
    'sequences',
    'for-each',
    'code',
    'waits-and-failures',
    'models',
    'costs',
    'tools',
    'variables',
    'knowledge',
    'citations',
    'http',
    'built-in-tools',
    'flows-as-tools',
    'files',
    'oauth',
    'triggers',
    'webhooks',
    'conversations',
    'embed',
    'speech',
    'sub-agents',
    'memory',
    'whatsapp',
    'hand-over',
    'policies',
    'reviews',
    'gateway',
    'team',
    'overview',
    'sign-in',
    'deploy',
    'audit',
    'user-data',
    'data',
    'testing',
    'changes',
    'guarantees',
    'evaluations',
    'why-did-my-branch',
  ],
  Reference: [
    'problems',
    'runs',
    'recovering',
    'flow-file',
    'command-line',
    'api',
    'settings',
    'limits',
    'production',
    'traces',
    'performance',
    'architecture',
  ],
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
