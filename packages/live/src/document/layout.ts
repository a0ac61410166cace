/**
 * How finely the value at a place merges. A value that its layout doesn't describe is kept whole, and of two people's
 * writes one wins. That is always safe, so it is what a new or unknown text or list gets.
 */
export interface Layout {
  /** A text here merges by the character. */
  isText?: boolean;
  /** A list here merges by the item. */
  item?: Layout;
  /** An object here merges by the member. */
  member?: (key: string) => Layout;
  /** It needs no member in particular, so it stays for as long as anyone's member is in it. */
  isOpen?: boolean;
  /** Without these, an object is what is left of a deleted one, and is not shown. */
  required?: string[];
  /** An object has exactly one of these. */
  oneOf?: string[];
}

export const WHOLE: Layout = {};
const TEXT: Layout = { isText: true };

const byName = (key: string): Layout => BY_NAME.get(key) ?? OBJECT;
const listOf = (item: Layout): Layout => ({ item, isOpen: true });
const recordOf = (member: Layout): Layout => ({ member: () => member, isOpen: true });
const objectWith = (...required: string[]): Layout => ({ member: byName, required });

const OBJECT = objectWith();
const OPTIONS: Layout = { member: byName, isOpen: true };
const TEMPLATE: Layout = { isText: true, isOpen: true, member: () => TEMPLATE };
const FIELD = objectWith('type');
const FIELDS = recordOf(FIELD);
const CONDITION: Layout = { member: byName, oneOf: ['expression', 'rules', 'question', 'result'] };
const GROUP: Layout = { member: byName, oneOf: ['all', 'any'] };
const RULE: Layout = { member: (key) => (key === 'value' ? WHOLE : byName(key)), oneOf: ['op', 'all', 'any'] };

const NAMES: [Layout, string[]][] = [
  [TEXT, ['name', 'description', 'label', 'text', 'message', 'greeting', 'instructions', 'role', 'goal']],
  [TEXT, ['question', 'expression', 'code', 'over', 'query', 'key', 'title']],
  [TEMPLATE, ['args', 'values', 'inputs', 'input', 'outputs', 'collect', 'headers', 'body']],
  [TEMPLATE, ['details', 'default']],
  [OPTIONS, ['settings', 'back', 'routing', 'anchors', 'retry']],
  [FIELDS, ['fields', 'extract']],
  [FIELD, ['items']],
  [CONDITION, ['when', 'if']],
  [GROUP, ['rules']],
  [{ item: RULE }, ['all', 'any']],
  [listOf(OBJECT), ['path', 'then', 'else']],
  [listOf(WHOLE), ['tools', 'knowledge', 'markers', 'reviewers', 'people']],
  [WHOLE, ['position']],
];
const BY_NAME = new Map(NAMES.flatMap(([layout, names]) => names.map((name) => [name, layout])));

/** A script's replies and messages are unions, and may be large, so each list of them is one value. */
const TEST: Layout = {
  required: ['name'],
  member: (key) => {
    if (key === 'name') return TEXT;
    return ['input', 'request', 'env', 'replies', 'reviews', 'expect'].includes(key) ? recordOf(WHOLE) : WHOLE;
  },
};

/** Each list and check is one value, as a blend of two people's would promise what neither of them did. */
const GUARANTEE: Layout = { required: ['id'], member: (key) => (key === 'name' ? TEXT : WHOLE) };

const OF_FLOW = new Map([
  ['inputs', FIELDS],
  ['steps', listOf(objectWith('id', 'type'))],
  ['connections', listOf(objectWith('id', 'from', 'to'))],
  ['agents', listOf(objectWith('id'))],
  ['notes', listOf(objectWith('id', 'text'))],
  ['guarantees', listOf(GUARANTEE)],
  ['tests', listOf(TEST)],
  ['dismissed', listOf(objectWith('rule', 'at', 'reason'))],
]);

export const FLOW: Layout = { member: (key) => OF_FLOW.get(key) ?? byName(key), isOpen: true };
