import { emptyFlow, type Step, type StepType } from '@signalbox/graph';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { type ModelReply, type ModelRequest, startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { test as base, expect } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

function respond({ kind, last, system, functions }: ModelRequest): ModelReply {
  const said = kind === 'agent' ? last : (last.match(/~[^~]*~/g)?.at(-1) ?? '');
  if (kind === 'extract') return { values: { order: /A\d+/.exec(said)?.[0] ?? null } };
  if (kind === 'choice') return JSON.stringify({ why: 'Nobody here knows the weather.', choice: null });
  if (kind === 'judge')
    return said.includes('break') ? { status: 400, message: 'Out of credit' } : { answers: [said.includes('meant')] };
  const transfer = (to: string, text?: string): ModelReply => ({
    text,
    calls: [{ name: `transfer_to_${to}`, args: { reason: `That is for ${to}.` } }],
  });
  if (system.includes('You are Triage')) return transfer('billing', 'Billing will help you.');
  if (system.includes('You are Ledger')) return transfer('archive');
  if (functions.includes('delegate_to_ledger') && !last.includes('answered'))
    return { calls: [{ name: 'delegate_to_ledger', args: { task: 'Look' } }] };
  return functions.includes('report_done') ? { text: 'Thank you.', calls: [{ name: 'report_done' }] } : 'All is well.';
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
  settings: async ({}, use) => {
    const model = await startModelServer(respond);
    await use({ OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' });
    await model.close();
  },
});

const step = (name: string, type: StepType, rest = {}): Step => ({ id: name.toLowerCase(), name, type, ...rest });
const wire = (from: string, to: string, rest = {}) => ({ id: `${from}_${to}`, from, to, ...rest });
const MEMBERS = ['Triage', 'Billing', 'Ledger', 'Archive'];
const TEAM = {
  ...emptyFlow('Team'),
  agents: MEMBERS.map((name) => ({ id: name, name })),
  steps: MEMBERS.map((name) => step(name, 'subagent', { agent: name })),
  connections: [
    wire('triage', 'billing', { routing: { transfer: true } }),
    wire('billing', 'ledger', { routing: { delegate: true } }),
    wire('ledger', 'archive', { routing: { transfer: true } }),
  ],
};

test('a lookup goes one way, asks again, and is corrected', async ({ page, signalbox, signIn }) => {
  await signIn('admin');
  const shop = await startHttpServer(({ path }) =>
    path === '/A1' ? { status: 404 } : { body: { state: path === '/A2' ? 'late' : 'lost' } },
  );
  const prompt = (name: string, greeting: string, rest = {}) =>
    step(name, 'prompt', { agent: 'clerk', greeting, ...rest });
  const { id } = await signalbox.createFlow({
    ...emptyFlow('Line'),
    agents: [{ id: 'clerk' }],
    steps: [
      prompt('Ask', 'Which order?', { extract: { order: { type: 'text' } } }),
      step('Lookup', 'action', { tool: 'http', args: { url: `${shop.url}/{{order}}` } }),
      prompt('Tell', '{{order}} is {{lookup.body.state}}.'),
      step('Lost', 'end', { message: 'It is lost.' }),
    ],
    connections: [
      wire('ask', 'lookup', { when: { expression: 'exists(stm.order)' }, back: { when: { result: 'failure' } } }),
      wire('lookup', 'tell', { when: { result: 'success' }, back: { when: { question: 'Do they correct it?' } } }),
      wire('lookup', 'lost', { when: { result: 'success' } }),
    ],
  });
  await page.goto(`/flows/${id}`);
  const canvas = new Canvas(page);
  const panel = canvas.connectionPanel;
  const order = panel.getByRole('region', { name: 'Order' }).getByRole('listitem');

  await canvas.selectConnection('Lookup', 'Lost');
  await expect(order).toHaveText([/Tell/, /Lost/]);
  await new Conditions(panel).choose('Variable Condition');
  await expect(panel.getByLabel('Variable', { exact: true })).toHaveValue('stm.lookup');
  await panel.getByLabel('Field', { exact: true }).pressSequentially('body.state');
  await panel.getByRole('combobox', { name: 'Value' }).fill('lost');
  await expect(order).toHaveText([/Lost/, /Tell/]);
  await expectAccessible(page);

  await canvas.selectConnection('Ask', 'Lookup');
  await panel.getByRole('tab', { name: /^Backward Path/ }).click();
  await panel.getByLabel('Message').pressSequentially('I can’t find {{ord');
  await page.keyboard.press('Enter');
  await panel.getByLabel('Repeat limit').fill('2');
  await expect(page.getByText('≤2×')).toBeVisible();
  await canvas.selectConnection('Tell', 'Ask');
  await expect(panel).toContainText('from “Tell” back to “Ask”');
  await expect(panel).toContainText('“Lookup” will run again');
  await expectAccessible(page);

  const chat = new Preview(page, 'Chat');
  await chat.run({ mode: 'Real' });
  const lookUp = async (message: string, reply: string) => {
    await chat.say(message);
    await chat.turn.getByRole('button', { name: 'Call it' }).click();
    await expect(chat.conversation).toContainText(reply);
  };
  await lookUp('~A1~', 'I can’t find A1');
  await lookUp('~A2~', 'A2 is late.');
  await chat.say('~break~');
  await expect(chat.conversation).toContainText(/Tell → back to Ask is undecided: .*Out of credit/);
  await lookUp('~I meant A3~', 'It is lost.');
  await expect(chat.conversation.getByText('Which order?')).toHaveCount(2);
  await expect(chat.conversation).not.toContainText('A3 is lost.');
  await shop.close();
});

test('the Chat tab says why each move was made, and what a route by model made of it', async ({
  page,
  signalbox,
  signIn,
}) => {
  await signIn('admin');
  const chat = new Preview(page, 'Chat');
  await page.goto(`/flows/${(await signalbox.createFlow(TEAM)).id}`);
  await chat.run({ mode: 'Real' });
  await chat.say('I was charged twice.');
  await expect(chat.conversation).toContainText(
    /Billing will help you\.Transferred to Billing: That is for billing\.Ledger passed its sub-task on to Archive.*All is well/,
  );

  const { id } = await signalbox.createFlow({
    ...emptyFlow('Desk'),
    agents: [{ id: 'clerk' }],
    steps: [
      step('Greet', 'prompt', { agent: 'clerk', greeting: 'Hello' }),
      step('Pick', 'route', { by: 'model' }),
      step('Bye', 'end', { message: 'Bye' }),
      step('Rest', 'end'),
    ],
    connections: [
      wire('greet', 'pick'),
      wire('pick', 'bye', { when: { expression: 'input.ignored' } }),
      wire('pick', 'rest', { exit: 'otherwise' }),
    ],
  });
  await page.goto(`/flows/${id}`);
  const canvas = new Canvas(page);
  await expect(canvas.line('Pick', 'Bye')).toHaveAttribute('data-look', 'always');
  await canvas.selectConnection('Pick', 'Bye');
  await expect(canvas.connectionPanel).toContainText('Its condition is not used');
  await expect(canvas.connectionPanel).not.toContainText('The first route that passes');
  await expect(canvas.connectionPanel.getByLabel('Label')).toHaveAttribute('placeholder', 'Optional');
  await canvas.connectionPanel.getByRole('button', { name: 'Remove the condition' }).click();
  await expect(canvas.connectionPanel).not.toContainText('Its condition is not used');
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await chat.run({ mode: 'Real' });
  await chat.say('Will it rain?');
  await expect(chat.conversation).toContainText('On to Pick: its instructions were done');
  await expect(chat.conversation).toContainText('no route fits: Nobody here knows the weather.');
  await expect(chat.conversation).toContainText('On to Rest: no other route was taken');
});

test('the public page invites, sends a message once, drops stale errors, and says when it is turned off', async ({
  page,
  signalbox,
}) => {
  const admin = await signalbox.as('admin');
  const { id } = await signalbox.publish(TEAM);
  const turn = (enabled: boolean) => admin.put(`/api/flows/${id}/public-chat`, { enabled, title: 'Help' });
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(`/chat/${(await turn(true)).body.token}`);
  const [field, send, fresh] = [
    page.getByRole('textbox'),
    page.getByRole('button', { name: 'Send' }),
    page.getByRole('button', { name: 'New chat' }),
  ];
  const own = page.locator('[data-speaker=user]');
  await expect(page.getByText('Write a message to start')).toBeVisible();
  for (const target of [field, send, fresh]) expect((await target.boundingBox())?.height).toBeGreaterThanOrEqual(44);

  const loseResponses = () => page.route(/\/messages/, (route) => route.fetch().then(() => route.abort()));
  await loseResponses();
  await field.fill('Charged twice');
  await send.click();
  await expect(page.getByText('can’t be reached')).toBeVisible();
  await expect(field).toHaveValue('Charged twice');
  await page.unrouteAll();
  await field.fill('Charged twice\nin May');
  await send.click();
  await expect(own).toHaveText([/Charged twice$/, /in May$/]);
  await expect(page.getByText('Billing will help you.')).toBeVisible();

  await page.route(/\/messages/, (route) => route.abort());
  await field.fill('Hello?');
  await send.click();
  await expect(page.getByText('can’t be reached')).toBeVisible();
  await fresh.click();
  await page.getByRole('button', { name: 'Start a new chat' }).click();
  await expect(own).toHaveCount(0);
  await expect(page.getByText('can’t be reached')).toBeHidden();

  await turn(false);
  await expect(page.getByText('This chat is not available')).toBeVisible();
  await expect(page.getByText('Reconnecting')).toBeHidden();
});
