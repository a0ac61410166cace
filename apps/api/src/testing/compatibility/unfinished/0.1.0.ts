import type { Flow } from '@signalbox/graph';
import { flowOf, post, task } from '../../runs.ts';
import { approved, review, set, type UnfinishedRuns, wired } from './flows.ts';

const prompt = (id: string, greeting: string, rest = {}): object => ({
  id,
  type: 'prompt',
  agent: 'agent',
  greeting,
  ...rest,
});
const check = (expression: string): object => ({ when: { expression } });
const ORDER = { extract: { order: { type: 'text' } } };

const CALLED_FLOW = wired('Sign off', [review('sign'), set('signed', { signed: true })], {
  'sign>signed': approved,
});

/** Between them they lean on every run rule that a version has replaced. */
export const unfinishedRuns: UnfinishedRuns = async (server, url) => {
  await server.publish(CALLED_FLOW);
  const send = (id: string, args?: object): object => post(id, `${url}/${id}`, args);
  const sendingAgain = (name: string, args?: object): Flow =>
    wired(name, [set('go', {}), send(name, args)], {
      [`go>${name}`]: {},
      [`${name}>go`]: { when: { result: 'failure' }, maxRepeats: 2 },
    });
  const lookup = send('lookup', { body: { order: '{{order}}' } });
  return {
    twoReviews: {
      flow: wired('Two reviews', [set('go', {}), review('big'), review('small'), send('payBig'), send('paySmall')], {
        'go>big': {},
        'go>small': {},
        'big>payBig': approved,
        'small>paySmall': approved,
      }),
    },
    unseenValue: {
      flow: wired(
        'Unseen value',
        [
          set('go', {}),
          set('score', { risk: 'high' }),
          set('extra', {}),
          { id: 'meet', type: 'join' },
          { id: 'risky', type: 'condition', ...check("stm.risk == 'high'") },
          send('alarm'),
          review('routine'),
          send('file', { body: { risk: '{{risk}}' } }),
        ],
        {
          'go>score': {},
          'go>meet': {},
          'score>extra': check('input.extra == true'),
          'extra>meet': {},
          'meet>risky': {},
          'risky>alarm': { exit: 'yes' },
          'risky>routine': { exit: 'no' },
          'routine>file': approved,
        },
      ),
      input: { extra: false },
    },
    blankValue: {
      flow: wired(
        'Blank value',
        [
          set('go', { note: '{{input.note}}' }),
          send('told', { body: 'Note: {{note}}' }),
          review('told_ok'),
          send('after'),
        ],
        { 'go>told': check('input.a > input.b'), 'told>told_ok': {}, 'told_ok>after': approved },
      ),
      input: { a: '9', b: '10' },
    },
    innerLoop: {
      flow: wired('Inner loop', [task('outer'), task('inner'), task('next'), review('looped'), send('looped_on')], {
        'outer>inner': {},
        'inner>next': {},
        'next>inner': { maxRepeats: 1 },
        'next>outer': { maxRepeats: 1 },
        'next>looped': {},
        'looped>looped_on': approved,
      }),
    },
    calledFlow: { flow: flowOf([{ id: 'call', type: 'flow', flow: 'sign-off' }], { name: 'Calling' }) },
    twoWays: {
      flow: wired(
        'Two ways',
        [
          prompt('ask', 'Which order?', ORDER),
          lookup,
          prompt('found', 'Found it.'),
          prompt('special', 'That one is special.'),
          { id: 'bye', type: 'end', message: 'Goodbye.' },
        ],
        {
          'ask>lookup': check('exists(stm.order)'),
          'lookup>found': { when: { result: 'success' } },
          'lookup>special': check("stm.order == '7'"),
          'found>bye': check("previous == 'Thanks'"),
        },
      ),
      messages: ['Order 7'],
    },
    corrected: {
      flow: wired(
        'Corrected',
        [
          prompt('hello', 'Hello.'),
          prompt('ask', 'Which order?', ORDER),
          lookup,
          prompt('tell', 'Order {{order}} has left.'),
        ],
        {
          'hello>ask': check("previous != ''"),
          'ask>lookup': check('exists(stm.order)'),
          'lookup>tell': { when: { result: 'success' }, back: { when: { question: 'Is it the wrong order?' } } },
        },
      ),
      messages: ['Where is order 1?', 'Order 1', 'No, order 2'],
    },
    timedOut: {
      flow: wired('Timed out', [send('hanging_slow', { timeout: 1 }), review('retry')], {
        'hanging_slow>retry': { when: { result: 'failure' } },
        'retry>hanging_slow': { ...approved, maxRepeats: 1 },
      }),
    },
    asking: { flow: flowOf([task('before'), task('hanging'), task('after')], { name: 'Asking' }), hangs: true },
    sendingSafely: { flow: sendingAgain('hanging_safe', { safeToRepeat: true }), hangs: true },
    sendingOnce: { flow: sendingAgain('hanging_once'), hangs: true },
  };
};
