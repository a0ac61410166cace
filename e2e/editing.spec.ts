import type { Page } from '@playwright/test';
import type { Flow } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { test as base, expect } from './harness/fixtures.ts';

interface Opened {
  id: string;
  /** The draft as the server holds it. */
  stored(): Promise<Flow>;
}

const test = base.extend<{ canvas: Canvas; open(flow: Flow, at?: string): Promise<Opened> }>({
  canvas: ({ page }, use) => use(new Canvas(page)),
  open: async ({ page, signalbox, signIn }, use) => {
    const admin = await signIn('admin');
    await use(async (flow, at) => {
      const { id } = await signalbox.createFlow(flow);
      await page.goto(`/flows/${id}${at ? `?at=${encodeURIComponent(at)}` : ''}`);
      return { id, stored: async () => (await admin.get(`/api/flows/${id}`)).body.draft };
    });
  },
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const testRow = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });

const SORTER = sketch(
  { sort: { instructions: 'Sort it.', markers: ['##YES##', '##NO##'] }, done: { type: 'end' } },
  { 'sort>done': "'##YES##' in stm.sort" },
  {
    tests: [
      { name: 'First', replies: { sort: ['##YES##'] }, expect: { ran: ['sort', 'done'] } },
      { name: 'Second', replies: { sort: ['##YES## indeed'] }, expect: { ran: ['sort', 'done'] } },
    ],
  },
);

test('an edit acts on the flow as it is, and asks before it merges two keys', async ({ page, canvas, open }) => {
  await test.step('a marker is renamed after a test was deleted', async () => {
    const { stored } = await open(SORTER, 'sort');
    await page.getByRole('tab', { name: /^Tests/ }).click();
    await testRow(page, 'First').getByRole('button', { name: 'Delete the test' }).click();
    await page.getByLabel('Name of the marker').first().fill('##OK##');
    await page.keyboard.press('Enter');
    await expect.poll(stored).toMatchObject({ tests: [{ name: 'Second', replies: { sort: ['##OK## indeed'] } }] });
  });

  await test.step('a key is renamed to one in use', async () => {
    const steps = { a: {}, b: {}, tell: { type: 'end', message: '{{a}} {{b}}' } } as const;
    const { stored } = await open(sketch(steps, { 'a>b': null, 'b>tell': null }), 'b');
    const [key, question] = [page.getByLabel('Output key'), page.getByRole('dialog', { name: 'Merge b into a?' })];
    await key.fill('a');
    await key.press('Enter');
    await question.getByRole('button', { name: 'Cancel' }).click();
    await expect(key).toHaveValue('b');
    await key.fill('a');
    await key.press('Enter');
    await question.getByRole('button', { name: 'Merge' }).click();
    await expect.poll(stored).toMatchObject({ steps: { 2: { message: '{{a}} {{a}}' } } });
  });

  await test.step('an offer to close a gap does not outlive the key that its condition reads', async () => {
    await open(sketch({ a: {}, b: {}, c: {}, d: {} }, { 'a>b': "stm.a == 'x'", 'b>c': null, 'c>d': null }), 'b');
    await button(page, 'Delete step').click();
    await expect(button(page, 'Close the gap')).toBeVisible();
    await canvas.select('a');
    await page.getByLabel('Output key').fill('kind');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Close the gap' })).toBeHidden();
  });
});

test('the start can be chosen, and passes on when it is deleted', async ({ page, canvas, open }) => {
  const flow = sketch({ first: {}, last: {}, front: {} }, { 'first>last': null, 'front>first': null });
  const start = canvas.steps.filter({ has: page.getByText('Start', { exact: true }) }).locator('.step-name');

  await test.step('by the fix and by the menu', async () => {
    await open(flow);
    await expect(start).toHaveText('first');
    await (await canvas.problems('unreachable')).getByRole('button', { name: 'Start here' }).click();
    await expect(start).toHaveText('front');
    await canvas.showAll();
    await canvas.step('first').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Start here' }).click();
    await expect(start).toHaveText('first');
  });

  await test.step('by deleting', async () => {
    await open(sketch({ first: {}, last: {}, second: {} }, { 'first>second': null, 'second>last': null }), 'first');
    await button(page, 'Delete step').click();
    await expect(start).toHaveText('second');
  });
});

test('typed text is never dropped', async ({ page, canvas, open }) => {
  page.on('dialog', (dialog) => dialog.accept());

  await test.step('at a reload', async () => {
    const { stored } = await open(SORTER, 'sort');
    await page.getByLabel('Output key').fill('verdict');
    await page.reload();
    await expect(page.getByLabel('Output key')).toHaveValue('verdict');
    await page.getByLabel('New marker').fill('##MAYBE##');
    await page.reload();
    await expect.poll(stored).toMatchObject({ steps: { 0: { markers: ['##YES##', '##NO##', '##MAYBE##'] } } });
  });

  await test.step('where it is refused', async () => {
    await open(SORTER, 'sort');
    const marker = page.getByLabel('Name of the marker').first();
    await marker.fill('##NO##');
    await marker.press('Enter');
    await expect(page.getByText('##NO## is already a marker.')).toBeVisible();
    await expect(marker).toHaveValue('##NO##');
    await marker.press('Escape');
  });

  await test.step('on choosing another tool or type, and back', async () => {
    const call = { type: 'action', tool: 'http', args: { url: 'https://example.com/orders' } } as const;
    await open(sketch({ call, ask: { fields: { size: { type: 'text', options: ['S', 'M'] } } } }), 'call');
    const tool = canvas.stepPanel.getByRole('combobox', { name: 'Tool', exact: true });
    await tool.selectOption('whatsapp');
    await canvas.select('ask');
    await canvas.select('call');
    await tool.selectOption('http');
    await expect(canvas.stepPanel.getByRole('textbox', { name: 'URL' })).toHaveValue(call.args.url);
    await canvas.select('ask');
    for (const type of ['number', 'text']) await canvas.stepPanel.getByLabel('Type').selectOption(type);
    await expect(page.getByLabel('Options')).toHaveValue('S, M');
  });

  await test.step('on ticking Never, and back', async () => {
    const back = { when: { question: 'The user wants to start again' } };
    const { stored } = await open(sketch({ a: { type: 'prompt' }, b: { type: 'prompt' } }, { 'a>b': { back } }), 'a>b');
    const [tab, never] = [page.getByRole('tab', { name: /^Backward/ }), page.getByRole('checkbox', { name: 'Never' })];
    await tab.click();
    await never.check();
    await expect.poll(stored).toMatchObject({ connections: [{ back: { never: true } }] });
    await page.reload();
    await tab.click();
    await never.uncheck();
    await expect(page.getByRole('textbox', { name: 'Condition', exact: true })).toHaveValue(back.when.question);
  });

  await test.step('nor added to, when an expression is typed over', async () => {
    const { stored } = await open(SORTER, 'sort>done');
    const expression = "'##NO##' in stm.sort";
    await new Conditions(canvas.connectionPanel).expression.click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(expression);
    await expect.poll(stored).toMatchObject({ connections: [{ when: { expression } }] });
  });
});

test('tests and notes last through accepting, deleting, saving and restoring', async ({ page, open, openAs }) => {
  await test.step('a path on which a step has no reply is not offered', async () => {
    const tests = [{ name: 'Old', replies: { a: ['Hi'] }, expect: { ran: ['a'] } }];
    await open(sketch({ a: {}, added: { name: 'Check it' } }, { 'a>added': null }, { tests }));
    await page.getByRole('tab', { name: /^Tests/ }).click();
    await expect(testRow(page, 'Old')).toContainText('The script has no reply for “Check it”');
    await expect(button(page, 'Accept new path')).toBeHidden();
  });

  await test.step('a Tester takes back a deletion', async () => {
    const { id, stored } = await open(SORTER);
    const tester = await openAs('tester');
    await tester.goto(`/flows/${id}`);
    await tester.getByRole('tab', { name: /^Tests/ }).click();
    await testRow(tester, 'First').getByRole('button', { name: 'Delete the test' }).click();
    await expect.poll(stored).toMatchObject({ tests: [{ name: 'Second' }] });
    await button(tester, 'Undo').click();
    await expect.poll(stored).toMatchObject({ tests: SORTER.tests });
  });

  const saveWithNote = async (note: string): Promise<void> => {
    await button(page, 'Flow actions').click();
    await page.getByRole('menuitem', { name: 'Save with a note…' }).click();
    await page.getByLabel('What changed').fill(note);
    await page.keyboard.press('Enter');
  };
  const versions = page.getByRole('navigation', { name: 'Versions' }).getByRole('link');

  await test.step('a note is kept after a fix, and with no edit', async () => {
    await open(sketch({ sort: {}, done: { type: 'end' } }, { 'sort>done': "stm.sort = 'a'" }));
    await saveWithNote('After a fix');
    const refusal = page.getByRole('dialog');
    await refusal.getByRole('button', { name: /==/ }).click();
    await refusal.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('Saved as version 1')).toBeVisible();
    await saveWithNote('With no edit');
    await page.getByRole('link', { name: 'Versions' }).click();
    await expect(versions).toHaveText([/With no edit/, /After a fix/]);
  });

  await test.step('a restored version leaves the name', async () => {
    await open(SORTER);
    await button(page, 'Save').click();
    await expect(page.getByText('Saved as version 1')).toBeVisible();
    await page.getByLabel('Flow name').fill('Triage');
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Draft')).toHaveText('Draft saved');
    await page.getByRole('link', { name: 'Versions' }).click();
    await button(page, 'Restore').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
    await expect(page.getByText('Version 1 is now the draft')).toBeVisible();
    await expect(page.getByLabel('Flow name')).toHaveValue('Triage');
  });
});

test('cards, labels and agents say what they stand for', async ({ page, canvas, open, signalbox }) => {
  await test.step('a new agent takes its step’s name', async () => {
    await open(sketch({ sort: { name: 'Sort it' } }), 'sort');
    await button(page, 'New agent').click();
    await canvas.add('Sub-agent', 'Billing');
    await canvas.add('Sub-agent');
    await expect(button(page, 'Add Sort it')).toBeVisible();
    await expect(button(page, 'Add Billing')).toBeVisible();
    await expect(button(page, 'Add Sub-agent')).toHaveCount(1);
  });

  await test.step('a Delegate shows its policy’s name', async () => {
    const request = { type: 'trigger', kind: 'request' } as const;
    const { slug } = await signalbox.createFlow(sketch({ request }, {}, { name: 'Refund limits (EU)' }));
    await open(sketch({ request, hand: { type: 'flow', flow: slug } }));
    await expect(canvas.card('hand')).toContainText('Delegate · Refund limits (EU)');
  });

  await test.step('a long check keeps its value in view', async () => {
    const expression = 'input.customer.lifetime_order_value_in_euros > 500';
    const steps = { a: { type: 'join' }, check: { type: 'condition', when: { expression } } } as const;
    await open(sketch(steps, { 'a>check': expression }));
    for (const holder of [canvas.root.locator('.wire-label'), canvas.card('check')]) {
      await expect(holder.getByText('is over 500', { exact: true })).toBeInViewport({ ratio: 0.99 });
    }
  });

  await test.step('a paste brings the inputs that it reads', async () => {
    const inputs = { amount: { type: 'number' } } as const;
    await open(sketch({ tell: { type: 'end', message: '{{input.amount}}' } }, {}, { inputs }));
    await canvas.select('tell');
    await page.keyboard.press('ControlOrMeta+c');
    const { stored } = await open(sketch({ other: {} }));
    await canvas.select('other');
    await page.keyboard.press('ControlOrMeta+v');
    await expect.poll(stored).toMatchObject({ inputs });
  });

  await test.step('too many phrasings are refused in plain words', async () => {
    await open(sketch({ ask: { type: 'prompt' } }));
    await page.getByRole('tab', { name: 'Chat' }).click();
    await page.getByRole('button', { name: 'Try phrasings' }).click();
    await page.getByLabel('Phrasings', { exact: true }).fill([...'abcdefghijklmnopqrstuvwxyz'].join('\n'));
    await expect(page.getByText('Try at most 25 at a time. These are 26.')).toBeVisible();
  });
});

test('the frame holds on a phone, with large text, and on leaving the manual', async ({ page, canvas, open }) => {
  await test.step('the panel is over the dock', async () => {
    await page.setViewportSize({ width: 390, height: 720 });
    await open(SORTER);
    await page.getByRole('tab', { name: /^Tests/ }).click();
    await canvas.step('sort').click();
    await expect(canvas.stepPanel).toBeInViewport({ ratio: 1 });
    const isOnTop = (panel: Element): boolean =>
      [300, 450, 600, 710].every((y) => panel.contains(document.elementFromPoint(100, y)));
    expect(await canvas.stepPanel.evaluate(isOnTop)).toBe(true);
  });

  await test.step('words stay inside their cards', async () => {
    const overflows = (elements: Element[]): boolean =>
      elements.some((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight);
    await page.setViewportSize({ width: 360, height: 720 });
    await open(sketch({ a: { type: 'prompt' }, b: { type: 'prompt' } }, { 'a>b': null }), 'a>b');
    const kind = canvas.connectionPanel.getByRole('radio', { name: /^Natural Language/ });
    await expect(kind).toBeVisible();
    expect(await kind.evaluateAll(overflows)).toBe(false);

    await page.setViewportSize({ width: 1280, height: 720 });
    await open(SORTER);
    const heightOfName = () =>
      canvas
        .card('sort')
        .locator('.step-name')
        .evaluate((name) => name.scrollHeight);
    const usual = await heightOfName();
    await page.locator('html').evaluate(({ style }) => style.setProperty('font-size', '200%'));
    expect(await heightOfName()).toBe(usual);
    expect(await canvas.root.locator('.step-words').evaluateAll(overflows)).toBe(false);
  });

  await test.step('the account menu stays in view', async () => {
    await page.goto('/flows');
    await page.locator('html').evaluate(({ style }) => style.setProperty('font-size', '200%'));
    for (const width of [390, 1280]) {
      await page.setViewportSize({ width, height: 720 });
      await expect(page.getByRole('button', { name: /^Account:/ })).toBeInViewport({ ratio: 1 });
    }
  });

  await test.step('a page that was opened at a heading can be left', async () => {
    // Newer browsers answer a scroll with a promise.
    await page.addInitScript(() => {
      const { scrollIntoView } = Element.prototype;
      Element.prototype.scrollIntoView = async function (options) {
        scrollIntoView.call(this, options);
      };
    });
    const errors: string[] = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto('/manual/problems#unreachable');
    await expect(page.getByRole('heading', { name: 'unreachable' })).toBeInViewport();
    await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Flows' }).click();
    await expect(page.getByRole('heading', { name: 'Flows' })).toBeVisible();
    expect(errors).toEqual([]);
  });
});
