import { expect, test } from 'vitest';
import { parseData, readFlow } from './read.ts';
import { writeFlow } from './write.ts';

const values = { id: '1234567890123456789', debt: '-1234567890123456789', over: '1e400', most: 1e18, few: 12 };
const written = '{"id": 1234567890123456789, "debt": -1234567890123456789, "over": 1e400, "most": 1e18, "few": 12}';

test('a long number in a file keeps its digits, in JSON and in YAML', () => {
  expect(parseData(`{"values": ${written}}`)).toEqual({ values });
  expect(parseData(`values: ${written}`)).toEqual({ values });
  expect(parseData('1234567890123456789: 1234567890123456789.0')).toEqual({ [values.id]: values.id });
});

test.each(['json', 'yaml'] as const)('text stays text and a number a number through a %s export', (format) => {
  const flow = readFlow(`{formatVersion: 1, name: Ids, steps: [{id: keep, type: set, values: ${written}}]}`);
  expect(readFlow(writeFlow(flow, format)).steps).toEqual([{ id: 'keep', type: 'set', values }]);
});
