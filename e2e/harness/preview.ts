import { expect, type Locator, type Page } from '@playwright/test';

interface Start {
  mode?: 'Rehearsal' | 'Real';
  /** The name of the saved test that gives a rehearsal its input and replies. */
  script?: string;
  /** What to type or choose, by the field's label. A flow that declares no input has one field: `Input as JSON`. */
  input?: Record<string, string>;
}

/** The dock's Preview or Chat tab, as a tester uses it. */
export class Preview {
  readonly tab: Locator;
  readonly status: Locator;
  readonly feed: Locator;
  /** The calls that wait for the tester: a marker's button, Yes or No, `Call it`. */
  readonly turn: Locator;
  /** The chat's messages, and each move with its reason. */
  readonly conversation: Locator;
  readonly #opener: Locator;

  constructor(page: Page, name: 'Preview' | 'Chat' = 'Preview') {
    this.#opener = page.getByRole('tab', { name: new RegExp(`^${name}`) });
    this.tab = page.getByRole('tabpanel', { name: new RegExp(`^${name}`) });
    this.status = this.tab.getByRole('status', { name: 'Run status' });
    this.feed = this.tab.getByRole('log', { name: 'Live feed' });
    this.turn = this.tab.getByRole('region', { name: 'Your turn' });
    this.conversation = this.tab.getByRole('log', { name: 'Conversation' });
  }

  async open(): Promise<void> {
    if ((await this.#opener.getAttribute('aria-selected')) !== 'true') await this.#opener.click();
  }

  async fillIn({ mode = 'Rehearsal', script, input = {} }: Start = {}): Promise<void> {
    await this.open();
    await this.tab.getByRole('radio', { name: mode }).click();
    if (script !== undefined) await this.tab.getByLabel('Replies from').selectOption(script);
    for (const [label, text] of Object.entries(input)) {
      const field = this.tab.getByLabel(label, { exact: true });
      const isList = await field.evaluate((element) => element instanceof HTMLSelectElement);
      await (isList ? field.selectOption(text) : field.fill(text));
    }
  }

  /** Starts a run, and waits until it is the one on show. */
  async run(start?: Start): Promise<void> {
    await this.fillIn(start);
    const started = this.tab.page().waitForResponse(/\/previews$/);
    await this.tab.getByRole('button', { name: /^(Run preview|Start chat)$/ }).click();
    const response = await started;
    expect(response.status(), await response.text()).toBe(201);
    await expect(this.tab.locator(`[data-run="${(await response.json()).id}"]`)).toBeVisible();
  }

  /** Gives the model's reply in a rehearsal. */
  async reply(step: string, text: string): Promise<void> {
    const card = this.turn.getByRole('group', { name: `Reply for ${step}` });
    await card.getByLabel('The model’s reply').fill(text);
    await card.getByRole('button', { name: 'Reply', exact: true }).click();
  }

  async say(text: string): Promise<void> {
    await this.tab.getByRole('textbox', { name: 'Message' }).fill(text);
    await this.tab.getByRole('button', { name: 'Send' }).click();
  }

  /** The feed's lines of one kind. A decision's kind is its verdict. */
  lines(kind: 'step' | 'true' | 'false' | 'undecided' | 'skip' | 'write' | 'tool' | 'hand-off' | 'failure'): Locator {
    return this.feed.locator(`[data-kind="${kind}"]`);
  }
}
