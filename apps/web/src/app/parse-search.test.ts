import { defaultStringifySearch } from '@tanstack/react-router';
import { expect, test } from 'vitest';
import { parseSearch } from './parse-search.ts';

test.each(['12e34567', '12345678901234567890', '1.50', '00123', 'A-1042'])('%s stays as it was written', (search) => {
  expect(parseSearch(`?search=${search}`)).toEqual({ search });
});

test('what the router writes is read back', () => {
  const search = { version: 2, share: 0.5, order: '1042', id: '12e34567', open: true, tags: ['a'] };
  expect(parseSearch(defaultStringifySearch(search))).toEqual(search);
});
