import { bodyOf, type Member } from '@signalbox/api/testing';
import type { FlowList } from '@signalbox/contracts/flows';
import { readFlow, writeFlow } from '@signalbox/graph';
import { example } from '../harness/examples.ts';
import type { Signalbox } from '../harness/signalbox.ts';

export interface Furnished {
  /** The address of an example, by its file's name. */
  flow(name: string): string;
  runId: string;
  dataSetId: string;
  evaluationId: string;
  reviewId: string;
  chatToken: string;
  invitationToken: string;
}

/** The last one has no rule, so it waits for a person. */
const REFUNDS = [10, 640, 18, 14, 5, 900, 20, 75];

/** Gives an installation that has the examples some history, so that no screen is empty. */
export async function furnish(signalbox: Signalbox, admin: Member): Promise<Furnished> {
  const { flows } = await bodyOf(admin.get<FlowList>('/api/flows'));
  const idOf = (name: string): string => flows.find(({ slug }) => slug === name)?.id ?? name;
  const flow = (name: string): string => `/flows/${idOf(name)}`;

  const policy = example('refund-policy');
  await signalbox.publish(policy, { id: idOf('refund-policy'), activate: true });
  const { key } = await bodyOf(admin.post('/api/gateway/agents', { slug: 'support', name: 'Support agent' }));
  for (const amount of REFUNDS) {
    const args = { amount, currency: 'USD', reason: 'duplicate_charge' };
    await bodyOf(signalbox.withKey(key).post('/api/decisions', { tool: 'issue_refund', server: 'payments', args }));
  }
  const path = `/api${flow('refund-policy')}`;
  const stricter = readFlow(writeFlow(policy, 'json').replace('"value": 20', '"value": 15'));
  const { revision } = await bodyOf(admin.get(path));
  await bodyOf(admin.post(`${path}/versions`, { document: stricter, revision, note: 'Approve up to 15 USD' }));
  const { id: dataSetId } = await bodyOf(admin.post(`${path}/data-sets/from-runs`, { name: 'Refunds', limit: 50 }));
  const variants = [{ version: 1 }, { version: 2 }];
  const evaluation = await bodyOf(admin.post(`${path}/evaluations`, { dataSetId, variants }));

  await signalbox.publish(example('order-status-line'), { id: idOf('order-status-line') });
  await bodyOf(admin.post('/api/variables', { name: 'SHOP_URL', value: 'https://shop.example' }));
  await bodyOf(admin.post('/api/knowledge', { slug: 'refunds', name: 'Refund rules' }));
  return {
    flow,
    dataSetId,
    evaluationId: evaluation.id,
    runId: (await bodyOf(admin.get(`${path}/runs`))).runs.at(-1).id,
    reviewId: (await bodyOf(admin.get('/api/reviews'))).reviews[0].id,
    chatToken: (await bodyOf(admin.put(`/api${flow('order-status-line')}/public-chat`, { enabled: true }))).token,
    invitationToken: (await bodyOf(admin.post('/api/invitations', { email: 'tester@example.com', role: 'tester' })))
      .token,
  };
}
