import { styleText } from 'node:util';

export function printJson(data: unknown): void {
  console.log(JSON.stringify(data, null, 2));
}

/** Plain where the output isn't a terminal. */
export function styled(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

/** Users' and models' text on one line, with no control character that a terminal would obey. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}
