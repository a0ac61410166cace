import { expect, type Locator, type Page } from '@playwright/test';
import { dragByEvents, isFirefox } from './firefox.ts';

type Point = { x: number; y: number };
type ExitName = 'Yes' | 'No' | 'Otherwise' | 'Approved' | 'Denied';

/** Drives the editor's canvas with the mouse, as a person would. Steps go by the names on their cards. */
export class Canvas {
  readonly page: Page;
  readonly root: Locator;
  readonly steps: Locator;
  readonly connections: Locator;
  readonly stepPanel: Locator;
  readonly connectionPanel: Locator;

  constructor(page: Page) {
    this.page = page;
    this.root = page.getByRole('application', { name: /^Canvas/ });
    this.steps = this.root.locator('[aria-roledescription=step]');
    this.connections = this.root.locator('[aria-roledescription=connection]');
    this.stepPanel = page.getByRole('complementary', { name: 'Step panel' });
    this.connectionPanel = page.getByRole('complementary', { name: 'Connection panel' });
  }

  step(name: string): Locator {
    return this.steps.filter({ has: this.page.locator('.step-name').getByText(name, { exact: true }) });
  }

  /** Its `data-tone` is how it is lit: `lit`, `dim`, `active`, `waiting`, `failed`… */
  card(name: string): Locator {
    return this.step(name).locator('.step-card');
  }

  /** Its accessible name ends in its label and its condition. */
  connection(from: string, to: string): Locator {
    const pair = JSON.stringify(`${from} to ${to}`);
    return this.connections.and(this.root.locator(`[aria-label=${pair}], [aria-label^=${pair.slice(0, -1)}, "]`));
  }

  /** It has `data-tone`, `data-look` (`always`, `check`, `question`, `order`, `transfer`…) and `data-dead`. */
  line(from: string, to: string): Locator {
    return this.connection(from, to).locator('.wire');
  }

  /** Opens the Problems tab, and gives its rows, or those of one rule. */
  async problems(rule?: string): Promise<Locator> {
    await this.page.getByRole('tab', { name: /^Problems/ }).click();
    return this.page.getByRole('list', { name: 'Problems', exact: true }).locator(rule ? `[data-rule=${rule}]` : 'li');
  }

  /** Clicks a toolbar entry, such as `Task` or `Start Call`. The new step's panel is left open. */
  async add(entry: string, name?: string): Promise<void> {
    await this.opening(async () => (await this.toolbarEntry(entry)).click(), name);
  }

  /** Drags a toolbar entry to a point of the page. */
  async drop(entry: string, at: Point, name?: string): Promise<void> {
    await this.opening(async () => {
      const button = await this.toolbarEntry(entry);
      if (isFirefox(this.page.context())) return button.evaluate(dragByEvents, at);
      await button.hover();
      await this.dragTo(at);
    }, name);
  }

  /** Adds a step with the + handle of another, so already connected. */
  async addAfter(from: string, entry: string, { name, exit }: { name?: string; exit?: ExitName } = {}): Promise<void> {
    await (await this.handle(from, exit)).click();
    await this.opening(() => this.page.getByRole('option', { name: entry, exact: true }).first().click(), name);
  }

  /** Drags from a step's handle to another step. The connection's panel is left open. */
  async connect(from: string, to: string, exit?: ExitName): Promise<void> {
    await this.showAll();
    await (await this.handle(from, exit)).hover();
    await this.dragTo(await this.middleOf(to));
    await expect(this.connectionPanel).toBeVisible();
  }

  async select(name: string): Promise<void> {
    await this.reach(name);
    await this.step(name).click();
    await expect(this.stepPanel).toBeVisible();
  }

  async selectConnection(from: string, to: string): Promise<void> {
    await this.showAll();
    const { x, y } = await this.pointOn(from, to);
    await this.page.mouse.click(x, y);
    await expect(this.connectionPanel).toBeVisible();
  }

  /** Drags a step to a point of the page. */
  async move(name: string, to: Point): Promise<void> {
    const { x, y } = await this.middleOf(name);
    await this.page.mouse.move(x - 5, y);
    await this.page.mouse.down();
    // The card follows the mouse from where the press became a drag.
    await this.page.mouse.move(x, y);
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
    await this.page.mouse.up();
  }

  /** Takes up what the canvas offers, such as `Make the arrows real` or `Close the gap`. */
  async accept(offer: string): Promise<void> {
    await this.page.getByRole('status', { name: 'Offer' }).getByRole('button', { name: offer }).click();
  }

  /** Closes the side panel and fits the flow into view. */
  async showAll(): Promise<void> {
    await this.root.press('Escape');
    await expect(this.stepPanel.or(this.connectionPanel)).toBeHidden();
    await this.settled();
    await this.page.getByRole('button', { name: 'Fit to view' }).click();
    await this.settled();
  }

  async middleOf(name: string): Promise<Point> {
    await this.settled();
    return this.step(name).evaluate((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  /** A point of the page where a click lands on the connection: its label, or else a clear part of its line. */
  async pointOn(from: string, to: string): Promise<Point> {
    await this.settled();
    return this.connection(from, to)
      .first()
      .evaluate((edge) => {
        const label = document
          .querySelector(`[data-wire="${CSS.escape(edge.dataset.id ?? '')}"] .wire-label`)
          ?.getBoundingClientRect();
        if (label) return { x: label.x + label.width / 2, y: label.y + label.height / 2 };
        const path = edge.querySelector('path') as SVGPathElement;
        const points = [0.5, 0.7, 0.3, 0.85, 0.15].map((share) =>
          DOMPoint.fromPoint(path.getPointAtLength(path.getTotalLength() * share)).matrixTransform(
            path.getScreenCTM() ?? undefined,
          ),
        );
        const clear = points.find(({ x, y }) => edge.contains(document.elementFromPoint(x, y)));
        if (!clear) throw new Error('The connection is covered or out of view.');
        return { x: clear.x, y: clear.y };
      });
  }

  /** Presses where the mouse is, and lets go at a point. */
  async dragTo({ x, y }: Point): Promise<void> {
    await this.page.mouse.down();
    await this.page.mouse.move(x, y - 1, { steps: 4 });
    await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  /** Waits until the view has stopped gliding. */
  async settled(): Promise<void> {
    await this.root.locator('.react-flow__viewport').evaluate(async ({ style }) => {
      for (let [still, last] = [0, '']; still < 4; last = style.transform, await new Promise(requestAnimationFrame)) {
        still = style.transform === last ? still + 1 : 0;
      }
    });
  }

  private async toolbarEntry(entry: string): Promise<Locator> {
    const toolbar = this.page.getByRole('toolbar', { name: 'Add a step' });
    const button = toolbar.getByRole('button', { name: `Add ${entry}`, exact: true });
    await expect(toolbar).toBeVisible();
    if (!(await button.isVisible())) await toolbar.getByRole('button', { name: 'More steps' }).click();
    return button;
  }

  private async handle(from: string, exit?: ExitName): Promise<Locator> {
    await this.reach(from);
    // By its card, as the middle of a For each is its body.
    await this.card(from).hover();
    return this.step(from)
      .getByRole('button', { name: exit ? new RegExp(`, on ${exit}$`) : /^Add a step after/ })
      .first();
  }

  private async reach(name: string): Promise<void> {
    await this.settled();
    const isInReach = await this.step(name).evaluate((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      const [middle, below] = [height / 2, height + 40].map((down) =>
        document.elementFromPoint(x + width / 2, y + down),
      );
      return card.contains(middle ?? null) && Boolean(below?.closest('.react-flow'));
    });
    if (!isInReach) await this.showAll();
  }

  /** Does something that adds a step, and names that step in the panel that opens. */
  private async opening(add: () => Promise<void>, name: string | undefined): Promise<void> {
    await expect(this.root).toBeVisible();
    const before = await this.steps.count();
    await add();
    await expect(this.steps).not.toHaveCount(before);
    if (name !== undefined) await this.stepPanel.getByRole('textbox', { name: 'Name', exact: true }).first().fill(name);
  }
}
