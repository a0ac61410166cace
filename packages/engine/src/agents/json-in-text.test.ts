import { expect, test } from 'vitest';
import { objectInText } from './json-in-text.ts';

const object = { shelf: 'B4 } " ```', at: { row: 1 } };
const json = JSON.stringify(object);

test.each([`I read {the list}: ${json}`, `\`\`\`json\n${json}\n\`\`\`\nAsk for more :}`, `${json} Again: ${json}`])(
  'the object in %j is read',
  (text) => expect(objectInText(text)).toEqual(object),
);

test.each([`${json} or {"shelf": "C1"}`, `[${json}]`, `{"all": ${json}`, `{all: ${json}}`, 'B4', '[{}]'])(
  '%j holds no one object',
  (text) => expect(objectInText(text)).toBeUndefined(),
);

test('an object may be empty', () => expect(objectInText('```\n{ }\n```')).toEqual({}));
