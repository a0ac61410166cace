import type { RunCode } from '@signalbox/engine';
import { compileFlow, eventsOf, reportOf, runScriptInSlices, toTheEnd } from '@signalbox/engine';
import { type Script, writeYaml } from '@signalbox/graph';
import { lintFlow } from '@signalbox/lint';
import { proveFlow } from '@signalbox/lint/proofs';
import { importDifyApp } from '../import-app.ts';
import type { DifyImport } from '../report.ts';

type Nodes = Record<string, { type: string; in?: string; [setting: string]: unknown }>;

/** A Dify file. Each node's title is its id, and `a>b>c d:true>e` are edges, the last from the handle `true`. */
export function difyFile(
  nodes: Nodes,
  edges: string,
  { mode = 'workflow', version = '0.4.0', ...workflow } = {},
): string {
  const graph = {
    edges: edges.split(/\s+/).flatMap((chain) => {
      const stops = chain.split('>').map((stop) => stop.split(':'));
      return stops
        .slice(1)
        .map(([target], at) => ({ source: stops[at]?.[0], sourceHandle: stops[at]?.[1] ?? 'source', target }));
    }),
    nodes: Object.entries(nodes).map(([id, { in: parentId, ...data }], at) => ({
      data: { title: id, ...data },
      id,
      parentId,
      position: { x: at * 300, y: 100 },
    })),
  };
  return writeYaml({ app: { mode, name: 'Test app' }, kind: 'app', version, workflow: { ...workflow, graph } });
}

export const imported = (...file: Parameters<typeof difyFile>) => importDifyApp(difyFile(...file)) as DifyImport;

const named = (variables: Record<string, string>) =>
  Object.entries(variables).map(([variable, path]) => ({ variable, value_selector: path.split('.') }));

/** An input is required unless its type ends in `?`. */
export const start = (inputs: Record<string, string> = {}) => ({
  type: 'start',
  variables: Object.entries(inputs).map(([variable, type]) => ({
    variable,
    type: type.replace('?', ''),
    required: !type.endsWith('?'),
  })),
});
export const end = (outputs: Record<string, string>) => ({ type: 'end', outputs: named(outputs) });
export const answer = (text: string) => ({ type: 'answer', answer: text });
export const jinja = (template: string, variables = {}) => ({
  type: 'template-transform',
  template,
  variables: named(variables),
});
export const llm = (text: string) => ({
  type: 'llm',
  model: { provider: 'openai', name: 'm' },
  prompt_template: [{ role: 'user', text }],
});
export const code = (outputs: Record<string, string>, variables = {}, source = '', language = 'python3') => ({
  type: 'code',
  code: source,
  code_language: language,
  variables: named(variables),
  outputs: Object.fromEntries(Object.entries(outputs).map(([name, type]) => [name, { type, children: null }])),
});
export const check = (path: string, comparison_operator: string, value?: unknown) => ({
  variable_selector: path.split('.'),
  comparison_operator,
  value,
});
export const ifElse = (cases: Record<string, object>) => ({
  type: 'if-else',
  cases: Object.entries(cases).map(([case_id, condition]) => ({
    case_id,
    logical_operator: 'and',
    conditions: [condition],
  })),
});
/** A value with a dot is a variable. */
export const assign = (...changes: [target: string, operation: string, value?: unknown][]) => ({
  type: 'assigner',
  version: '2',
  items: changes.map(([target, operation, value]) => ({
    variable_selector: target.split('.'),
    operation,
    ...(String(value).includes('.')
      ? { input_type: 'variable', value: String(value).split('.') }
      : { input_type: 'constant', value }),
  })),
});

export async function rehearse({ flow }: DifyImport, script: Script, runCode?: RunCode) {
  const events = await toTheEnd(runScriptInSlices(compileFlow(flow), script, runCode));
  const report = reportOf(events);
  return {
    ...report,
    ran: report.steps.map(({ id }) => id),
    said: report.transcript.filter(({ role }) => role !== 'user').map(({ text }) => text),
    prompts: eventsOf(events, 'call-made').flatMap(({ call }) => (call.kind === 'agent' ? [call] : [])),
  };
}

/** As `rule at node`, without the placeholders. */
export function problemsOf({ flow, origins }: DifyImport): string[] {
  return [...lintFlow(flow), ...proveFlow(flow).problems]
    .filter(({ rule, severity }) => rule !== 'placeholder' && severity !== 'hint')
    .map(({ rule, at }) => `${rule} at ${origins.get(at)?.node}`);
}
