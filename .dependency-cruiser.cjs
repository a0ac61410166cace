/** The workspace packages that each package may import. Imports run one way, from the apps down to `conditions`. */
const MAY_IMPORT = {
  'packages/conditions': [],
  'packages/graph': ['conditions'],
  'packages/live': ['graph'],
  'packages/engine': ['conditions', 'graph'],
  'packages/dify': ['conditions', 'graph', 'engine'],
  'packages/lint': ['conditions', 'graph', 'engine'],
  'packages/providers': ['conditions', 'graph', 'engine', 'lint'],
  'packages/sandbox': ['conditions', 'graph', 'engine'],
  'packages/contracts': ['conditions', 'graph', 'engine', 'lint'],
  'apps/web': ['conditions', 'graph', 'live', 'engine', 'lint', 'contracts', 'sandbox', 'dify'],
  'apps/api': ['conditions', 'graph', 'live', 'engine', 'lint', 'contracts', 'providers', 'sandbox'],
  'apps/cli': ['conditions', 'graph', 'engine', 'lint', 'contracts', 'providers', 'sandbox', 'api', 'dify'],
};

/** Each app's layers, from the bottom. Each imports only those below it. */
const LAYERS = {
  api: ['platform', 'runtime', 'features', 'app'],
  web: ['ui', 'api', 'session', 'flow-ui', 'editor', 'pages', 'app'],
};

const TESTS = '\\.test\\.tsx?$|/testing[/.]|^apps/api/scripts/';
const RUNS_ANYWHERE = { path: '^packages/(conditions|graph|live|lint|engine|contracts|dify)/src', pathNot: TESTS };

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `layers-${folder.split('/')[1]}`,
      from: { path: `^${folder}/`, pathNot: TESTS },
      to: { path: '^(apps|packages)/', pathNot: [`^${folder}/`, ...allowed.map((name) => `^\\w+/${name}/`)] },
    })),
    ...Object.entries(LAYERS).flatMap(([app, layers]) =>
      layers.slice(0, -1).map((layer, place) => ({
        name: `${app}-${layer}`,
        from: { path: `^apps/${app}/src/${layer}/`, pathNot: TESTS },
        to: { path: `^apps/${app}/src/(${layers.slice(place + 1).join('|')})/` },
      })),
    ),
    { name: 'no-node-in-shared-code', from: RUNS_ANYWHERE, to: { dependencyTypes: ['core'] } },
    {
      name: 'no-framework-in-shared-code',
      from: RUNS_ANYWHERE,
      to: { path: 'node_modules/(react|@?fastify|@?prisma)' },
    },
    { name: 'no-test-code-in-the-product', from: { pathNot: TESTS }, to: { path: TESTS, pathNot: 'node_modules' } },
    { name: 'no-circles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
    { name: 'no-unresolved', from: {}, to: { couldNotResolve: true, pathNot: '\\?(worker|raw|url|inline)' } },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules|/generated/|\\.gen\\.ts$' },
    exclude: { path: '^(apps|packages)/[^/]+/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'types', 'default'] },
  },
};
