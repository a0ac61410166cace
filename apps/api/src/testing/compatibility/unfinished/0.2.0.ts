import { bodyOf } from '../../client.ts';
import { flowOf, post, task } from '../../runs.ts';
import { approved, review, type UnfinishedRuns, wired } from './flows.ts';

/** The kinds of waiting that this release added. The wait and the hand-over run out a minute after the kill. */
export const unfinishedRuns: UnfinishedRuns = async (server, url) => {
  const send = (id: string, args?: object): object => post(id, `${url}/${id}`, args);
  const inside = (step: object): object => ({ ...step, parent: 'all' });
  const admin = await server.as('admin');
  await bodyOf(admin.put('/api/run-retention', { runDays: null, previewDays: null, idleChatHours: null }));
  await bodyOf(admin.post('/api/variables', { name: 'LIMIT', value: 500 }));
  return {
    items: {
      flow: wired(
        'Items',
        [
          { id: 'all', type: 'each', over: 'input.orders', as: 'order', concurrency: 3, collect: '{{order}}' },
          ...[send('reserve'), review('check'), send('ship', { body: { order: '{{order}}' } })].map(inside),
        ],
        { 'reserve>check': {}, 'check>ship': approved },
      ),
      input: { orders: ['A', 'B'] },
    },
    variable: {
      flow: wired('Variable', [review('check'), send('limit', { body: { limit: '{{env.LIMIT}}' } })], {
        'check>limit': approved,
      }),
    },
    code: {
      flow: wired(
        'Code',
        [
          { id: 'draw', type: 'code', code: 'function main() { return { lot: Math.random() }; }' },
          review('check'),
          send('lot', { body: { lot: '{{draw.lot}}' } }),
        ],
        { 'draw>check': {}, 'check>lot': approved },
      ),
    },
    resting: {
      flow: wired('Resting', [{ id: 'rest', type: 'wait', seconds: 60 }, send('rested')], { 'rest>rested': {} }),
    },
    handedOver: {
      flow: wired(
        'Handed over',
        [
          { id: 'person', type: 'handover', message: 'One moment.', timeoutMinutes: 1 },
          { id: 'sorry', type: 'end', message: 'Nobody is here.' },
        ],
        { 'person>sorry': { exit: 'unanswered' } },
      ),
      messages: ['Hello?'],
    },
    asking: { flow: flowOf([task('before'), task('hanging'), task('after')], { name: 'Asking' }), hangs: true },
    sending: {
      flow: flowOf([{ ...send('hanging_once'), retry: { attempts: 3, delaySeconds: 0 } }], { name: 'Sending' }),
      hangs: true,
    },
  };
};
