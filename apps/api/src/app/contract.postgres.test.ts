import { subscribe } from 'node:diagnostics_channel';
import { ROUTES } from '@signalbox/contracts/routes/index';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { serverForFile } from '../testing/file-server.ts';

const served = new Map();
subscribe('fastify.initialization', ({ fastify }) =>
  fastify.addHook('onRoute', ({ method, url, schema = {} }) => {
    const response = Object.entries(schema.response ?? {}).find(([status]) => Number(status) < 300)?.[1];
    for (const verb of [method].flat())
      served.set(`${verb} ${url.replace('/api', '')}`, { query: schema.querystring, body: schema.body, response });
  }),
);
await serverForFile();

const described = ({ query, body, response }) =>
  [query, body, response].map((schema) => schema && z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));

test('the server has each route that the page is typed for, with the same schemas', () => {
  for (const [name, route] of Object.entries(ROUTES)) {
    expect(served.has(name), name).toBe(true);
    expect(described(served.get(name)), name).toEqual(described(route));
  }
});
