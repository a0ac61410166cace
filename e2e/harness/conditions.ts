import { expect, type Locator } from '@playwright/test';

/** The condition editor in a panel, as a designer uses it. */
export class Conditions {
  readonly panel: Locator;
  /** The text of the expression field. */
  readonly expression: Locator;
  readonly problems: Locator;
  readonly verdict: Locator;

  constructor(panel: Locator) {
    this.panel = panel;
    this.expression = panel.locator('.expression-field .view-lines');
    this.problems = panel.getByRole('list', { name: 'Problems here' });
    this.verdict = panel.getByRole('region', { name: 'Verdict' });
  }

  /** Picks by the start of a choice's name, such as `Ask an LLM` or `Rules`. */
  async choose(name: string): Promise<void> {
    await this.panel.getByRole('radio', { name: new RegExp(`^${name.replace(/[()]/g, '\\$&')}`) }).click();
  }

  async onlyWhen(): Promise<void> {
    await this.choose('Only when a condition passes');
  }

  /** Replaces the expression, as a paste would: with no completion and no closing of quotes. */
  async write(expression: string): Promise<void> {
    const { keyboard } = this.panel.page();
    await this.expression.click();
    await keyboard.press('ControlOrMeta+a');
    await keyboard.press('Delete');
    await keyboard.insertText(expression);
    await expect(this.expression).toHaveText(expression);
  }

  async ask(question: string): Promise<void> {
    await this.choose('Ask an LLM');
    await this.panel.getByLabel('Yes/no question').fill(question);
  }

  /** By its number, such as `2` or `4.1`. */
  rule(number: string): Locator {
    return this.panel.getByRole('group', { name: `Rule ${number}`, exact: true });
  }

  async fillRule(number: string, field: string, operator: string, value?: string): Promise<void> {
    const rule = this.rule(number);
    await rule.getByRole('combobox', { name: 'Field' }).fill(field);
    await rule.getByRole('combobox', { name: 'Field' }).blur();
    await rule.getByRole('combobox', { name: 'Operator' }).selectOption({ label: operator });
    if (value === undefined) return;
    await rule.getByRole('combobox', { name: /^Value/ }).fill(value);
    await rule.getByRole('combobox', { name: /^Value/ }).blur();
  }
}
