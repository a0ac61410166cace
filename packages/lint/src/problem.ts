import type { Range } from '@signalbox/conditions';
import type { Edit, Place, Script } from '@signalbox/graph';

export type Severity = 'error' | 'warning' | 'hint';

/** Every rule, proofs too. A rule's name is also its anchor in `docs/problems.md`. */
export const RULES = {
  syntax: { severity: 'error', summary: "A condition can't be read" },
  'empty-condition': { severity: 'error', summary: 'A condition is empty' },
  'mixed-conditions': { severity: 'error', summary: 'Different conditions lead into one step' },
  'missing-otherwise': { severity: 'error', summary: 'A route has no Otherwise' },
  'broken-reference': { severity: 'error', summary: 'An id is used twice or names nothing' },
  'not-in-each': { severity: 'error', summary: "A For each holds a step that it can't" },
  'crosses-each': { severity: 'error', summary: 'A connection leads into or out of a For each' },
  'file-from-model': { severity: 'error', summary: 'A model is asked for a file' },
  placeholder: { severity: 'error', summary: "A step stands in for one that can't run here" },
  'not-a-file': { severity: 'warning', summary: 'What a model is to see as a file is none' },
  'unknown-key': { severity: 'warning', summary: 'Nothing writes a value that is read' },
  'not-upstream': { severity: 'warning', summary: 'A value is written only later or on another branch' },
  'type-mismatch': { severity: 'warning', summary: "Two values can't be compared" },
  'unknown-marker': { severity: 'warning', summary: 'A marker is never asked for' },
  'unknown-field': { severity: 'warning', summary: 'A field has no effect' },
  'literal-braces': { severity: 'warning', summary: 'Braces read a key but are no placeholder' },
  unreachable: { severity: 'warning', summary: 'No start leads to a step' },
  'no-exit': { severity: 'warning', summary: 'A connection leaves by no exit that its step has' },
  'no-agent': { severity: 'warning', summary: 'A step has no agent' },
  'no-routing': { severity: 'warning', summary: 'A connection between sub-agents allows nothing' },
  'always-wins': { severity: 'warning', summary: 'An always-connection stands beside conditions at a prompt' },
  'write-conflict': { severity: 'warning', summary: 'Branches that run together write the same key' },
  'past-the-cap': { severity: 'warning', summary: 'The loop cap stops a loop before its repeat limit does' },
  'clock-needs-input': { severity: 'warning', summary: "A clock can't give an input that is required" },
  'bad-wait': { severity: 'warning', summary: "A Wait's length or time can't be kept" },
  'bad-response': { severity: 'warning', summary: "A Respond's status or header can't be sent" },
  'bad-review': { severity: 'warning', summary: "A Review's fields won't work as they are declared" },
  'bad-memory': { severity: 'warning', summary: 'A value in memory is never written, or is declared wrongly' },
  'bad-sql': { severity: 'warning', summary: "A placeholder in SQL can't be sent as a parameter" },
  'error-status': { severity: 'warning', summary: 'A check looks for an error in the status of a success' },
  'stopped-check': {
    severity: 'warning',
    summary: 'A check for a failure is on a connection that a failure never takes',
  },
  'dead-end': { severity: 'warning', summary: 'A conversation has no way on from a prompt' },
  'unknown-tool': { severity: 'warning', summary: "A step's or an agent's tool doesn't exist" },
  'unknown-provider': { severity: 'warning', summary: "A model's provider doesn't exist" },
  'unknown-variable': { severity: 'warning', summary: "A variable is read that isn't set" },
  'missing-argument': { severity: 'warning', summary: 'A step lacks an argument that its tool or flow requires' },
  'unknown-argument': { severity: 'warning', summary: 'An argument is named that the tool or flow lacks' },
  unfinished: { severity: 'hint', summary: 'A step has no tool or flow to call yet' },
  'bad-clock': { severity: 'hint', summary: "A clock's pattern or time zone can't be kept" },
  'bad-tool-name': { severity: 'warning', summary: "A tool trigger's id can't name a tool, or is taken" },
  'no-tools': { severity: 'hint', summary: 'A prompt with no tools waits for a tool result' },
  'no-fallback': { severity: 'hint', summary: "A prompt's questions have no fallback" },
  'prose-check': { severity: 'hint', summary: 'Free text is compared exactly' },
  'never-true': { severity: 'warning', summary: 'A condition can never pass' },
  'always-true': { severity: 'warning', summary: 'A condition always passes' },
  shadowed: { severity: 'warning', summary: 'Earlier connections take all that this one would' },
  overlap: { severity: 'hint', summary: 'Order decides between two connections' },
  gap: { severity: 'warning', summary: 'Some runs pass no way out of a step' },
  'maybe-missing': { severity: 'warning', summary: 'A template may read a key before it is written' },
  'ignored-failure': { severity: 'warning', summary: 'An Action calls its tool after a failure that nothing checks' },
  'endless-loop': { severity: 'warning', summary: 'Only the cap can end a loop' },
  'no-response': { severity: 'warning', summary: "Some of a webhook's runs come to no Respond" },
  'second-response': { severity: 'warning', summary: 'Some runs come to a second Respond' },
  'broken-guarantee': { severity: 'warning', summary: 'Some run breaks a guarantee' },
  'empty-guarantee': { severity: 'warning', summary: 'No input fits a guarantee' },
  'unproved-guarantee': { severity: 'hint', summary: "The analyser can't tell whether a guarantee holds" },
} as const satisfies Record<string, { severity: Severity; summary: string }>;

export type RuleName = keyof typeof RULES;

export interface Fix {
  label: string;
  edits: Edit[];
  /** The same change to the text at the problem's `place`, where it is one, for an editor's quick fix. */
  replace?: { range: Range; text: string };
}

export interface Problem {
  rule: RuleName;
  severity: Severity;
  /** The id of the step or connection. */
  at: string;
  /** What will happen in a run, and why. */
  message: string;
  /** Where in it: a condition (`['when']`), one of its rules (`['when', 'rules', 'all', 0]`), or any other field. */
  place?: Place;
  /** The characters of the expression or template at `place`. */
  range?: Range;
  fixes?: Fix[];
  /** A script whose run shows the problem. */
  witness?: Script;
}

export type Finding = Omit<Problem, 'rule' | 'severity'>;

export function problemOf(rule: RuleName, finding: Finding): Problem {
  return { rule, severity: RULES[rule].severity, ...finding };
}

/** A placeholder is the one error that a script can stand in for. */
export function stopsRehearsal(problem: Pick<Problem, 'rule' | 'severity'>): boolean {
  return isError(problem) && problem.rule !== 'placeholder';
}

export function isError(problem: Pick<Problem, 'severity'>): boolean {
  return problem.severity === 'error';
}
