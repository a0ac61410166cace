import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeFlow } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { XMLParser } from 'fast-xml-parser';
import { afterAll, expect, test } from 'vitest';

const BIN = fileURLToPath(new URL('../../dist/signalbox.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'signalbox-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(
    join(folder, name),
    typeof content === 'string' ? content : writeFlow(content, name.endsWith('json') ? 'json' : 'yaml'),
  );
  return name;
}

function signalbox(...args) {
  return new Promise((resolve) =>
    execFile(process.execPath, [BIN, ...args], { cwd: folder }, (error, stdout, stderr) =>
      resolve({ exit: error?.code ?? 0, stdout, stderr, json: () => JSON.parse(stdout) }),
    ),
  );
}

const limits = (limit, rest) =>
  sketch(
    { go: { type: 'trigger' }, large: { type: 'end' }, small: { type: 'end' } },
    { 'go>large': `input.amount > ${limit}`, 'go>small': 'input.amount <= 500' },
    { inputs: { amount: { type: 'number', required: true } }, ...rest },
  );

test('run explains each decision, and reads files as people save them', async () => {
  const flow = saved('Flow.YML', `\uFEFF# Grenzwert\n${writeFlow(limits(500), 'yaml')}`.replaceAll('\n', '\r\n'));
  const script = saved('script.yaml', 'input: { amount: 600 }');
  expect((await signalbox('run', flow, '--script', script)).stdout).toContain('amount is 600, which is over 500');
  const report = (await signalbox('run', flow, '--script', script, '--input', '{"amount": 5}', '--json')).json();
  expect(report.steps.map(({ id }) => id)).toEqual(['go', 'small']);
});

test('run takes a file, and saves those that it makes beside any of the same name', async () => {
  const steps = {
    read: { type: 'action', tool: 'read_file', args: { file: '{{input.notes[0]}}' } },
    write: { type: 'action', tool: 'write_file', args: { name: 'notes.txt', text: '{{stm.read.text}}!' } },
  };
  const flow = saved('copy.json', sketch(steps, {}, { inputs: { notes: { type: 'list', items: { type: 'file' } } } }));
  const { stderr } = await signalbox(
    'run',
    flow,
    '--file',
    `notes=${saved('notes.txt', 'Grüße')}`,
    '--save-files',
    '.',
  );
  expect(stderr).toBe('Saved notes-2.txt\n');
  const texts = ['notes.txt', 'notes-2.txt'].map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(texts).toEqual(['Grüße', 'Grüße!']);
  expect(await signalbox('run', flow, '--file', 'notes=gone.txt')).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("gone.txt can't be read"),
  });
});

test("run takes a webhook's request", async () => {
  const outputs = { call: '{{request.method}} {{request.query.page}}' };
  const flow = saved('hook.json', sketch({ hook: { type: 'trigger', kind: 'webhook' } }, {}, { outputs }));
  const ran = await signalbox('run', flow, '--request', '{"method": "PUT", "query": {"page": 2}}', '--json');
  expect(ran.json().result).toEqual({ call: 'PUT 2' });
});

test('run remembers within the run for the user that it is given', async () => {
  const steps = {
    keep: { type: 'remember', values: { city: 'Oslo' } },
    known: { type: 'recall', fields: { city: { type: 'text', default: 'unknown' } } },
  };
  const flow = saved('memory.json', sketch(steps, { 'keep>known': null }));
  const [named, nobody, blank] = await Promise.all(
    [['--user', 'u-1'], [], ['--user', '']].map((user) => signalbox('run', flow, ...user, '--json')),
  );
  expect([named.json().stm.known, nobody.json().stm.known]).toEqual([{ city: 'Oslo' }, { city: 'unknown' }]);
  expect(blank).toMatchObject({ exit: 2, stderr: expect.stringContaining('must not be empty') });
});

test.each([
  ['gone.yaml', () => 'gone.yaml'],
  ['Line 2', () => saved('broken.yaml', 'name: A\n  steps: []')],
  ['Upgrade Signalbox', () => saved('newer.json', { ...limits(500), formatVersion: 99 })],
  ['"amount" is required', () => saved('needs-input.json', limits(500))],
  ['has errors', () => saved('errors.json', limits('>'))],
  ['no inner.json or inner.yaml', () => saved('calls.json', sketch({ call: { type: 'flow', flow: 'inner' } }))],
])('run exits with 2 and says: %s', async (cause, file) => {
  expect(await signalbox('run', file())).toMatchObject({ exit: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a placeholder can be tested, and stops a real run, also of a flow that calls it', async () => {
  const tests = [{ name: 'Made up', expect: { stm: { score: { n: 1 } } } }];
  saved('imported.json', sketch({ score: { type: 'placeholder', fields: { n: { type: 'number' } } } }, {}, { tests }));
  const caller = saved('caller.json', sketch({ call: { type: 'flow', flow: 'imported' } }));
  const [tested, rehearsed, real] = await Promise.all([
    signalbox('test', 'imported.json'),
    signalbox('run', caller, '--script', saved('empty.json', '{}')),
    signalbox('run', caller),
  ]);
  expect([tested.exit, rehearsed.exit]).toEqual([0, 0]);
  expect(real).toMatchObject({ exit: 2, stdout: '', stderr: expect.stringContaining('is a placeholder') });
});

test('lint fails on a warning only when asked, and gives a witness that run replays', async () => {
  const flow = saved('gap.yaml', limits(600));
  const linted = await signalbox('lint', flow, '--json');
  const [{ rule, witness }] = linted.json().problems;
  expect([linted.exit, rule]).toEqual([0, 'gap']);
  expect(
    (await signalbox('run', flow, '--script', saved('witness.json', witness), '--json')).json().steps,
  ).toHaveLength(1);

  const strict = await signalbox('lint', flow, '--fail-on-warnings', '--sarif');
  expect(strict.exit).toBe(1);
  const [{ ruleId, locations }] = strict.json().runs[0].results;
  const { startLine } = locations[0].physicalLocation.region;
  expect([ruleId, readFileSync(join(folder, flow), 'utf8').split('\n')[startLine - 1].trim()]).toEqual([
    'gap',
    '- id: go',
  ]);
});

test('test counts coverage, holds it to a minimum, and writes JUnit in which text stays text', async () => {
  const tests = [{ name: 'Over <500> & "up"', input: { amount: 550 }, expect: { ran: ['go', 'large'] } }];
  const passing = saved('passing.json', limits(500, { tests }));
  const thin = await signalbox('test', passing, '--min-coverage', '80', '--json');
  expect([thin.exit, thin.json()]).toMatchObject([
    1,
    { passed: 1, failed: 0, coverage: { covered: 1, total: 2, missing: ['go>small'] } },
  ]);
  expect((await signalbox('test', passing, '--min-coverage', '50')).exit).toBe(0);

  expect((await signalbox('test', saved('failing.json', limits(600, { tests })), '--junit', 'junit.xml')).exit).toBe(1);
  const { testcase } = new XMLParser({ ignoreAttributes: false }).parse(readFileSync(join(folder, 'junit.xml')))
    .testsuites.testsuite;
  expect(testcase).toMatchObject({ '@_name': tests[0].name, failure: expect.anything() });
});

test('a broken guarantee fails test, as does a test that breaks it, and both reports carry each guarantee', async () => {
  const guarantees = [
    { id: 'low', name: 'Not large', given: { expression: 'input.amount < 600' }, never: ['large'] },
    { id: 'either', never: ['large', 'small'] },
    { id: 'idle', name: 'Idle', given: { expression: 'input.amount > 2 and input.amount < 1' }, never: ['large'] },
  ];
  const tests = [{ name: 'Just over', input: { amount: 550 } }];
  const [untested, tested, sarif] = await Promise.all([
    signalbox('test', saved('untested.json', limits(500, { guarantees })), '--junit', 'guarantees.xml'),
    signalbox('test', saved('tested.json', limits(500, { guarantees, tests })), '--json'),
    signalbox('lint', 'untested.json', '--sarif'),
  ]);
  expect([untested.exit, untested.stdout]).toEqual([1, expect.stringContaining('1 proved, 1 broken, 1 empty')]);
  expect(tested.json().tests[0].failures).toEqual(['It breaks a guarantee: Not large. “large” ran.']);
  const junit = new XMLParser({ ignoreAttributes: false }).parse(readFileSync(join(folder, 'guarantees.xml')));
  expect(junit.testsuites.testsuite).toMatchObject({
    '@_failures': '1',
    testcase: [{ '@_name': 'Guarantee: Not large', failure: expect.anything() }, {}, { skipped: expect.anything() }],
  });
  const [{ results, properties }] = sarif.json().runs;
  expect(results.map(({ ruleId }) => ruleId)).toEqual(['broken-guarantee', 'empty-guarantee']);
  expect(properties.guarantees.map(({ status }) => status)).toEqual(['broken', 'proved', 'empty']);
});

test('diff --behaviour shows a run that goes differently, and fails only where it is told to', async () => {
  const files = [saved('was.json', limits(500)), saved('is.json', limits(300))];
  const shown = await signalbox('diff', ...files, '--behaviour', '--json');
  expect(shown.exit).toBe(0);
  const { same, differences } = shown.json().behaviour;
  const played = await signalbox('run', files[1], '--script', saved('witness.json', differences[0].witness), '--json');
  expect([same, differences[0].after]).toEqual([false, { outcome: played.json().outcome }]);
  expect(await signalbox('diff', ...files, '--fail-on-differences')).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining(differences[0].text),
  });
  expect(await signalbox('diff', files[0], files[0], '--fail-unless-same')).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining('Proved: every run takes the same path.'),
  });
});

test('diff tells a change in words, across formats', async () => {
  const before = saved('before.yaml', limits(500));
  expect((await signalbox('diff', before, saved('after.json', limits(300)))).stdout).toMatch(/500.*300/);
  expect((await signalbox('diff', before, saved('same.json', limits(500)), '--json')).json()).toEqual({ changes: [] });
});

test('run sits out a wait, and exits with 1 for a failed run only when asked', async () => {
  const steps = {
    rest: { type: 'wait', seconds: 0.3 },
    send: { type: 'action', tool: 'absent', retry: {}, onFailure: 'stop' },
  };
  const flow = saved('waits.yaml', sketch(steps));
  const [plain, strict] = await Promise.all([
    signalbox('run', flow),
    signalbox('run', flow, '--fail-unless-completed'),
  ]);
  expect(plain.stdout).toMatch(/rest: 0.3 seconds, until .*not tried again.*Status: failed/s);
  expect([plain.exit, strict.exit]).toEqual([0, 1]);
});
