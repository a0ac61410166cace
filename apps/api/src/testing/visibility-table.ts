/**
 * How each route keeps hidden flows from a caller. Left out are the routes whose address names a subject, which
 * `platform/access/subjects.ts` guards, and those that only admins, agents or the public can call.
 */
export const VISIBILITY_TABLE: Record<'filtered' | 'tellsOfNoFlow', string[]> = {
  /** It answers through `platform/access/visible-flows.ts`, and checks any id that it is sent. */
  filtered: [
    'GET /api/files/:id',
    'GET /api/flow-health',
    'GET /api/flows',
    'POST /api/flows',
    'POST /api/flows/called',
    'POST /api/flows/import',
    'POST /api/flows/move',
    'GET /api/folders',
    'POST /api/folders',
    'GET /api/gateway/requests',
    'GET /api/handovers',
    'GET /api/handovers/waiting',
    'POST /api/mcp',
    'GET /api/reviews',
    'GET /api/tools',
  ],
  tellsOfNoFlow: [
    'POST /api/files',
    'GET /api/gateway/agents',
    'WS /api/handovers/feed',
    'GET /api/indexing',
    'GET /api/knowledge',
    'POST /api/knowledge',
    'DELETE /api/knowledge/:slug',
    'GET /api/knowledge/:slug/files',
    'POST /api/knowledge/:slug/files',
    'DELETE /api/knowledge/:slug/files/:id',
    'POST /api/knowledge/:slug/pages',
    'GET /api/knowledge/:slug/search',
    'DELETE /api/mcp',
    'GET /api/mcp',
    'GET /api/metrics',
    'GET /api/models',
    'GET /api/models/providers/:name/models',
    'GET /api/people',
    'WS /api/reviews/feed',
    'GET /api/run-retention',
    'WS /api/session/changes',
    'PUT /api/session/password',
    'GET /api/templates',
  ],
};
