import { type Connection, definitionOf, type Flow, isTrigger, OUTCOMES, type Step } from '@signalbox/graph';
import { type Pick, randomFlow } from './random-flow.ts';

type Edit = (flow: Flow, pick: Pick) => Flow;

/** Replaces one match of the pattern in the flow's steps and connections, as JSON. */
function replacing(pattern: RegExp, by: (match: string[], pick: Pick) => string): Edit {
  return (flow, pick) => {
    const text = JSON.stringify([flow.steps, flow.connections]);
    const match = pick([...text.matchAll(pattern)]);
    if (!match) return flow;
    const edited = text.slice(0, match.index) + by(match, pick) + text.slice(match.index + match[0].length);
    const [steps, connections] = JSON.parse(edited);
    return { ...flow, steps, connections };
  };
}

const EXPRESSION = /"expression":"([^"]*)"/g;
const rewriting = (by: (expression: string, pick: Pick) => string): Edit =>
  replacing(EXPRESSION, ([, expression = ''], pick) => `"expression":"${by(expression, pick)}"`);

function anyExpression(pick: Pick): string {
  const found = [...JSON.stringify(randomFlow(pick, false, pick([true, false, false]))).matchAll(EXPRESSION)];
  return pick(found)?.[1] ?? 'input.flag';
}

function changingStep(change: (step: Step, pick: Pick) => object): Edit {
  return (flow, pick) => {
    const chosen = pick(flow.steps);
    return { ...flow, steps: flow.steps.map((step) => (step === chosen ? { ...step, ...change(step, pick) } : step)) };
  };
}

function changingConnection(change: (connection: Connection, pick: Pick) => Connection[]): Edit {
  return (flow, pick) => {
    const chosen = pick(flow.connections ?? []);
    return { ...flow, connections: flow.connections?.flatMap((it) => (it === chosen ? change(it, pick) : [it])) };
  };
}

/** Those that no run can tell. */
export const HARMLESS_EDITS: Edit[] = [
  (flow) => ({ ...flow, name: 'Other', notes: [{ id: 'note', text: 'Why' }], tests: [{ name: 'Runs' }] }),
  changingStep(() => ({ position: { x: 1, y: 2 } })),
  changingConnection((connection) => [{ ...connection, label: 'This way' }]),
  rewriting((expression) => `not (not (${expression}))`),
  rewriting((expression) => `(${expression}) and (${expression})`),
  rewriting((expression) => `(${expression}) or input.amount > 5 and input.amount < 4`),
  replacing(
    /input\.amount (<|>) (\d)(?= |"|\))(?! [-+*/%])/g,
    ([, op, limit]) => `${limit} ${op === '<' ? '>' : '<'} input.amount`,
  ),
];

const EDITS: Edit[] = [
  ...HARMLESS_EDITS,
  changingStep(({ id }) => ({ name: `Renamed ${id}` })),
  rewriting((expression) => `not (${expression})`),
  rewriting((_, pick) => anyExpression(pick)),
  rewriting((expression, pick) => `(${expression}) ${pick(['and', 'or'])} (${anyExpression(pick)})`),
  replacing(/ [<>]=? (?=\d)/g, (_, pick) => pick([' < ', ' <= ', ' > ', ' >= '])),
  replacing(
    /"m":"[^"]*"/g,
    (_, pick) => `"m":${pick(['"x"', '"y"', '2', '"{{input.amount}}"', '"{{input.tier}} x"'])}`,
  ),
  replacing(/"exit":"(yes|no)"/g, ([, exit]) => `"exit":"${exit === 'yes' ? 'no' : 'yes'}"`),
  replacing(/"outcome":"\w+"/g, (_, pick) => `"outcome":"${pick(OUTCOMES)}"`),
  replacing(/"maxRepeats":\d/g, (_, pick) => `"maxRepeats":${pick([0, 1, 2])}`),
  replacing(/"over":"[^"]*"/g, (_, pick) => `"over":"${pick(['input.rows', '[1]'])}"`),
  replacing(/"(instructions|question|tool)":"/g, ([start]) => `${start}other`),
  changingStep((_, pick) => ({ onFailure: pick(['stop', 'continue']) })),
  changingConnection(() => []),
  changingConnection((connection) => [{ ...connection, when: undefined }]),
  (flow, pick) => {
    const place = pick([...flow.steps.keys()]);
    const from = flow.steps[place] as Step;
    const to = pick(flow.steps.slice(place + 1).filter((step) => step.parent === from.parent && !isTrigger(step)));
    const id = `added${flow.connections?.length}`;
    const added = to ? [{ id, from: from.id, to: to.id, exit: pick(definitionOf(from).exits ?? []) }] : [];
    return { ...flow, connections: [...(flow.connections ?? []), ...added] };
  },
  (flow, pick) => {
    const moved = pick(flow.connections ?? []);
    return moved ? { ...flow, connections: [moved, ...(flow.connections ?? []).filter((it) => it !== moved)] } : flow;
  },
];

/** The flow after one to three edits, of which at least one changes it. */
export function randomlyEdited(flow: Flow, pick: Pick, edits = EDITS): Flow {
  let edited = flow;
  for (let left = pick([1, 1, 2, 3]); left > 0 || JSON.stringify(edited) === JSON.stringify(flow); left--)
    edited = pick(edits)(edited, pick);
  return edited;
}

/** The flow behind a request trigger, with outcomes after some of its steps. */
export function asPolicy(flow: Flow, pick: Pick): Flow {
  const top = flow.steps.filter((step) => step.parent === undefined && !isTrigger(step));
  const ends = OUTCOMES.map((outcome): Step => ({ id: outcome, type: 'end', outcome }));
  const toEnds = (['approve', 'deny', pick(OUTCOMES)] as const).map((to, place): Connection => {
    const from = pick(top);
    const exit = pick(definitionOf(from).exits ?? []);
    return { id: `end${place}`, from: from.id, to, exit, when: exit ? undefined : { expression: anyExpression(pick) } };
  });
  return {
    ...flow,
    steps: [{ id: 'request', type: 'trigger', kind: 'request' }, ...flow.steps, ...ends],
    connections: [{ id: 'first', from: 'request', to: top[0]?.id ?? '' }, ...(flow.connections ?? []), ...toEnds],
  };
}
