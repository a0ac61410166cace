import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { ReplyText } from './reply-text.tsx';

const shown = (text: string): string => renderToStaticMarkup(createElement(ReplyText, { text }));

test('a reply has emphasis, lists, tables and links that open elsewhere', () => {
  const html = shown('**Yes**\n\n- one\n\n| a |\n| - |\n| b |\n\n[terms](https://example.com/terms)');
  for (const part of ['<strong>Yes</strong>', '<li>one</li>', '<td>b</td>']) expect(html).toContain(part);
  expect(html).toContain('href="https://example.com/terms" target="_blank" rel="noopener noreferrer nofollow"');
});

test.each([
  '[words](javascript:alert(1))',
  '[words](JaVa&#115;cript:alert(1))',
  '[words](data:text/html,x)',
  '[words](/api/session)',
  '[words](//example.com)',
  '[words](https:flows)',
  '![words](https://example.com/pixel.png)',
  '![words][a]\n\n[a]: https://example.com/pixel.png',
])('%s is only its words', (text) => {
  expect(shown(text)).toBe('<div class="reply-text"><p>words</p></div>');
});

test.each(['It is $5*2 and $6*3.', '2*3*4', '2**3 + 4**2', '(1+2)*3*4'])('%s keeps its stars', (text) => {
  expect(shown(text)).toContain(`<p>${text}</p>`);
});

test('a number can still be stressed', () => {
  expect(shown('*2* or **30** days')).toContain('<em>2</em> or <strong>30</strong> days');
});

test('HTML is shown as it was written', () => {
  expect(shown('Use <img src=x onerror=y>')).toContain('<p>Use &lt;img src=x onerror=y&gt;</p>');
});

test('lists nest, but a reply with one that nests without end is plain text', () => {
  expect(shown(`${'- '.repeat(5)}a`).match(/<ul>/g)).toHaveLength(5);
  const endless = `${'- 1. '.repeat(2000)}a`;
  expect(shown(endless)).toBe(endless);
});
