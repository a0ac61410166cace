import { expect, type Page } from '@playwright/test';
import { Canvas } from '../harness/canvas.ts';
import { Preview } from '../harness/preview.ts';
import type { Furnished } from './furnish.ts';

export interface Screen {
  name: string;
  /** The file in `apps/web/src/app/routes` that draws it. */
  route: string;
  address: string;
  /** Words that are there once it has loaded. */
  shows: string | RegExp;
  /** What to do there first. */
  arrange?(page: Page): Promise<void>;
}

const EDITOR = '_app/flows.$flowId.index';
const EVALUATIONS = '_app/flows.$flowId.evaluations';

async function rehearseContract(page: Page): Promise<void> {
  const preview = new Preview(page);
  await preview.run({ script: 'Unlimited liability goes to legal' });
  await expect(preview.status).toHaveText('Completed');
  await new Canvas(page).selectConnection('Score the risk', 'Brief legal');
  await expect(page.locator('.monaco-editor .view-lines')).toBeVisible();
  await page.getByRole('button', { name: 'Fit to view' }).click();
  await preview
    .lines('true')
    .last()
    .evaluate((line) => line.scrollIntoView());
}

async function testRequest(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Flow actions' }).click();
  await page.getByRole('menuitem', { name: 'Test request' }).click();
  await page.getByRole('button', { name: 'Recent request' }).click();
  await page.getByRole('menuitem').last().click();
  await page.getByRole('button', { name: 'Fit to view' }).click();
}

async function rehearseDigest(page: Page): Promise<void> {
  const preview = new Preview(page);
  await preview.run({ script: 'Spam is dropped, and only refunds are added up' });
  await expect(preview.status).toHaveText('Completed');
  await page.getByRole('button', { name: 'Fit to view' }).click();
}

/** Every screen but the sign-in forms, with something on it. */
export function screensOf(furnished: Furnished): Screen[] {
  const { flow, runId, dataSetId, evaluationId, reviewId, chatToken, invitationToken } = furnished;
  const policy = flow('refund-policy');
  const page = (name: string, shows: string): Screen => ({ name, route: `_app/${name}`, address: `/${name}`, shows });
  return [
    { name: 'flows', route: '_app/flows.index', address: '/flows', shows: 'Contract risk scoring' },
    {
      name: 'editor',
      route: EDITOR,
      address: flow('contract-risk'),
      arrange: rehearseContract,
      shows: 'Written upstream',
    },
    {
      name: 'problems',
      route: EDITOR,
      address: flow('broken-on-purpose'),
      arrange: async (page) => void (await new Canvas(page).problems()),
      shows: 'Show me',
    },
    {
      name: 'chat',
      route: EDITOR,
      address: flow('order-status-line'),
      arrange: (page) => new Preview(page, 'Chat').run({ script: 'A wrong number is asked for again' }),
      shows: /A1042 is out for delivery/,
    },
    { name: 'for-each', route: EDITOR, address: flow('morning-digest'), arrange: rehearseDigest, shows: 'Completed' },
    { name: 'test-request', route: EDITOR, address: `${policy}?at=small`, arrange: testRequest, shows: 'Approved' },
    { name: 'runs', route: '_app/flows.$flowId.runs.index', address: `${policy}/runs`, shows: runId.slice(-8) },
    {
      name: 'execution',
      route: '_app/flows.$flowId.runs.$runId',
      address: `${policy}/runs/${runId}`,
      shows: /amount is 10/,
    },
    { name: 'evaluations', route: `${EVALUATIONS}.index`, address: `${policy}/evaluations`, shows: 'Finished' },
    {
      name: 'data-set',
      route: `${EVALUATIONS}.data.$dataSetId`,
      address: `${policy}/evaluations/data/${dataSetId}`,
      shows: 'issue_refund',
    },
    {
      name: 'evaluation',
      route: `${EVALUATIONS}.$evaluationId`,
      address: `${policy}/evaluations/${evaluationId}`,
      shows: 'issue_refund',
    },
    { name: 'versions', route: '_app/flows.$flowId.versions', address: `${policy}/versions`, shows: 'Large refund' },
    {
      name: 'compare',
      route: '_app/flows.$flowId.compare',
      address: `${policy}/compare?from=1&to=2`,
      shows: 'from 20 to 15',
    },
    {
      name: 'publish',
      route: '_app/flows.$flowId.publish',
      address: `${policy}/publish?version=2`,
      shows: 'would now go to review',
    },
    page('overview', 'Median time'),
    { name: 'all-runs', route: '_app/runs', address: '/runs', shows: runId.slice(-8) },
    page('handovers', 'No chat waits for you'),
    page('reviews', 'issue_refund'),
    { name: 'review', route: '_app/reviews.$reviewId', address: `/reviews/${reviewId}`, shows: 'Why it came here' },
    page('tools', 'HTTP request'),
    { name: 'variables', route: '_app/variables', address: '/variables', shows: 'SHOP_URL' },
    { name: 'knowledge', route: '_app/knowledge.index', address: '/knowledge', shows: 'Refund rules' },
    { name: 'knowledge-base', route: '_app/knowledge.$slug', address: '/knowledge/refunds', shows: 'Refund rules' },
    page('models', 'Cost today'),
    page('gateway', 'Support agent'),
    page('people', 'tester@example.com'),
    page('users', 'Memory under keys'),
    page('api-keys', 'API keys'),
    page('api-reference', '/api/flows'),
    page('audit', 'issue_refund'),
    { name: 'manual', route: '_app/manual.$page', address: '/manual', shows: 'Put conditions on the connections' },
    { name: 'public-chat', route: 'chat.$token', address: `/chat/${chatToken}`, shows: 'this is the order line' },
    { name: 'invitation', route: 'join.$token', address: `/join/${invitationToken}`, shows: 'Accept your invitation' },
    { name: 'used-reset-link', route: 'reset.$token', address: '/reset/used', shows: 'This link can’t be used' },
    { name: 'sso-refused', route: 'sso.$reason', address: '/sso/not-invited', shows: 'Ask an admin to invite you' },
  ];
}

export async function visit(page: Page, { address, arrange, shows }: Screen): Promise<void> {
  await page.goto(address);
  await arrange?.(page);
  await expect(page.getByRole('main').getByText(shows).first()).toBeVisible();
  await expect(page.getByText('Loading…')).toHaveCount(0);
}
