import type { Flow } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, vi } from 'vitest';
import { bodyOf, type Client, type Untyped } from './client.ts';

export const REQUEST = { type: 'trigger', kind: 'request' } as const;
export const APPROVE = { type: 'end', outcome: 'approve' } as const;
export const DENY = { type: 'end', outcome: 'deny' } as const;

/** A policy that puts every call to these people. */
export function asking(name: string, reviewers: string[] = [], timeoutMinutes?: number): Flow {
  const ask = { type: 'review' as const, name: 'Ask the desk', path: [{ reviewers, timeoutMinutes }] };
  return { ...sketch({ go: REQUEST, ask }, { 'go>ask': null }), name };
}

export async function registerAgent(admin: Client, slug: string): Promise<string> {
  return (await bodyOf(admin.post('/api/gateway/agents', { slug, name: `The ${slug} agent` }))).key;
}

export function eventually<T>(read: () => Promise<T>): Promise<T> {
  return vi.waitFor(read, { timeout: 20_000 });
}

export async function waitingReviews(admin: Client, title: string): Promise<Untyped[]> {
  const { reviews } = await bodyOf(admin.get('/api/reviews'));
  const ids = reviews.flatMap((review: Untyped) => (review.title === title ? review.id : []));
  return Promise.all(ids.map((id: string) => bodyOf(admin.get(`/api/reviews/${id}`))));
}

/** The review of a call to this tool, once it waits. */
export function reviewOf(admin: Client, tool: string): Promise<Untyped> {
  return eventually(async () => {
    const [review] = await waitingReviews(admin, tool);
    expect(review).toBeDefined();
    return review;
  });
}

export async function auditEntries(admin: Client, filter: Record<string, string>): Promise<Untyped[]> {
  return (await bodyOf(admin.get(`/api/audit?${new URLSearchParams(filter)}`))).entries;
}
