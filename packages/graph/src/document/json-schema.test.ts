import { expect, test } from 'vitest';
import { z } from 'zod';
import { flowSchema } from './flow.ts';

test('the JSON Schema for editors is that of the document (`vitest run json-schema -u` rewrites it)', async () => {
  const schema = { title: 'Signalbox flow', ...z.toJSONSchema(flowSchema, { io: 'input', target: 'draft-7' }) };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../../../docs/flow.schema.json');
});
