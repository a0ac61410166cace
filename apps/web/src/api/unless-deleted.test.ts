import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { expect, test } from 'vitest';
import { ApiError } from './client.ts';
import { unlessDeleted } from './unless-deleted.ts';

test.each([
  [404, 'not-found', undefined],
  [0, 'unreachable', 'A chat'],
])('after a read fails with %i %s, what is shown is %s', async (status, code, shown) => {
  const observer = new QueryObserver(new QueryClient(), {
    queryKey: ['chat'],
    initialData: 'A chat',
    queryFn: () => Promise.reject(new ApiError(status, { code, message: 'No.' })),
    retry: false,
  });
  expect(unlessDeleted(await observer.refetch())).toMatchObject({ data: shown, error: { code } });
});
