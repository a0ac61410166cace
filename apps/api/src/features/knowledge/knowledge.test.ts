import { pdfOf } from '@signalbox/providers/testing/documents';
import { describe, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { storeFile } from './files.ts';
import { passagesOf } from './passages.ts';
import { readPassages } from './read-file.ts';
import { knowledgeTool } from './search.ts';

const server = await serverForFile();
const developer = await server.as('developer');

async function addBase(slug: string, files: Record<string, string | Buffer>, language?: string) {
  await bodyOf(developer.post('/api/knowledge', { slug, name: slug, language }));
  for (const [name, content] of Object.entries(files)) expect((await upload(slug, name, content)).status).toBe(201);
}

function upload(slug: string, name: string, content: string | Buffer) {
  const url = `${server.url}/api/knowledge/${slug}/files?${new URLSearchParams({ name })}`;
  return fetch(url, { method: 'POST', headers: developer.headers, body: new Blob([Buffer.from(content)]) });
}

async function search(slug: string, query: string): Promise<{ file: string; page?: number; text: string }[]> {
  return (await bodyOf(developer.get(`/api/knowledge/${slug}/search?${new URLSearchParams({ query })}`))).passages;
}
const filesFor = async (slug: string, query: string) => (await search(slug, query)).map(({ file }) => file);

describe('reading a file', () => {
  const clean = '# Café\n\nRefunds take five days.\nAsk at the desk.\n';

  test.each([
    ['a byte order mark', 'a.md', Buffer.from(`\uFEFF${clean}`)],
    ['CRLF, under an upper-case name', 'A.MD', Buffer.from(clean.replaceAll('\n', '\r\n'))],
    ['colour codes', 'a.txt', Buffer.from(clean.replace('five', '\x1b[32mfive\x1b[0m'))],
    ['UTF-16', 'a.txt', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['big-endian UTF-16', 'a.txt', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
    ['split accents and trailing spaces', 'a.txt', Buffer.from(clean.normalize('NFD').replaceAll('\n', '  \n'))],
  ])('gives the same passages with %s', async (_, name, bytes) => {
    expect(await readPassages(name, bytes)).toEqual([{ text: clean.trim() }]);
  });

  test('cuts before headings, and loses nothing where there is no place to cut', () => {
    const section = (title: string) => `## ${title}\n\n${'A sentence of the section. '.repeat(30).trim()}`;
    expect(passagesOf(`${section('One')}\n\n${section('Two')}`)).toEqual([section('One'), section('Two')]);
    const unbroken = `a${'𠮷'.repeat(2000)}`;
    const passages = passagesOf(unbroken);
    expect(passages.map((passage) => Buffer.from(passage).toString()).join('')).toBe(unbroken);
    expect(passages).toHaveLength(4);
  });

  test('refuses by name what it can not read, and keeps the file that it would have replaced', async () => {
    await addBase('refusals', { 'empty.txt': 'The first upload.' });
    const lock = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${'11'.repeat(32)}>/U<${'22'.repeat(32)}>>>`;
    for (const [name, content, cause] of [
      ['empty.txt', '', 'has no readable text'],
      ['scan.pdf', pdfOf(['0 0 100 100 re f']), 'has no readable text. If it is a scan'],
      ['locked.pdf', pdfOf([''], lock), 'needs a password'],
      ['long.pdf', pdfOf(Array(3001).fill('')), 'has more pages than the limit of 3,000'],
      ['fake.pdf', 'Only text', 'is damaged, or is not a PDF'],
      ['latin.txt', Buffer.from('Café', 'latin1'), 'is not UTF-8 text'],
      ['notes.docx', 'PK', 'is not a text, Markdown or PDF file'],
    ] as const) {
      const response = await upload('refusals', name, content);
      expect([response.status, await response.text()]).toEqual([422, expect.stringContaining(`${name} ${cause}`)]);
    }
    expect(await filesFor('refusals', 'upload')).toEqual(['empty.txt']);
  });
});

test('a file that fails half-way leaves nothing, and the one before it stays', async () => {
  await addBase('half', { 'a.txt': 'The first upload.' });
  const { db } = server.services;
  const base = await db.knowledgeBase.findUniqueOrThrow({ where: { slug: 'half' } });
  const passages = [...Array(60).fill({ text: 'The second upload.' }), { text: 'Not a page', page: 0.5 }];
  await expect(storeFile(db, base, { name: 'a.txt', bytes: 1, passages })).rejects.toThrow('0.5');
  expect(await search('half', 'upload')).toMatchObject([{ text: 'The first upload.' }]);
  expect(await db.knowledgeFile.count({ where: { baseSlug: 'half' } })).toBe(1);
});

describe('searching', () => {
  test('ranks by the rarer words of a sentence, in any of their forms', async () => {
    await addBase('hotel', {
      'breakfast.md': 'Guests have breakfast at seven. Guests may take it to their room.',
      'parking.md': 'Guests park behind the house.',
      'refunds.md': 'A cancelled stay is refunded in five days.',
    });
    expect((await filesFor('hotel', 'How does a guest get a refund?'))[0]).toBe('refunds.md');
    for (const query of ['', 'the', "' & !( \\ :* \0"]) expect(await search('hotel', query)).toEqual([]);
    await upload('hotel', 'refunds.md', 'Nothing is paid back.');
    expect(await search('hotel', 'refund')).toEqual([]);
  });

  test('finds words in any language', async () => {
    const samples = {
      zh: ['取消预订后，我们会在五天内退款。', '怎么退款'],
      ja: ['チェックアウトは十一時です。', 'チェックアウト'],
      ko: ['환불은 5일 이내에 처리됩니다.', '환불'],
      th: ['อาหารเช้าเริ่มเวลาเจ็ดโมง', 'อาหารเช้า'],
      ru: ['ВОЗВРАТ занимает пять дней.', 'возврат'],
      ar: ['الإِفْطَار في السابعة', 'الإفطار'],
      hi: ['नाश्ता सात बजे मिलता है।', 'नाश्ता'],
      fr: ['Le petit-déjeuner est à sept heures.', 'dejeuner'],
      de: ['Erstattungen dauern fünf Tage.', 'Erstattung'],
    };
    const entries = Object.entries(samples);
    await addBase('world', Object.fromEntries(entries.map(([code, [text = '']]) => [`${code}.txt`, text])), 'german');
    for (const [code, [, query = '']] of entries) expect(await filesFor('world', query)).toEqual([`${code}.txt`]);
  });

  test("gives a PDF's page, and joins a word that a line's end has broken", async () => {
    const pages = [
      'BT /L 12 Tf 50 700 Td (Free cancel-) Tj 0 -14 Td (lation until noon.) Tj ET',
      'BT /C 12 Tf 50 700 Td <90006B3E> Tj ET',
    ];
    await addBase('terms', { 'Terms.PDF': pdfOf(pages) });
    expect(await search('terms', 'cancellation')).toMatchObject([{ file: 'Terms.PDF', page: 1 }]);
    expect(await search('terms', '退款')).toMatchObject([{ page: 2, text: '退款' }]);
  });

  test("holds an agent's tool to its own bases", async () => {
    const tool = await knowledgeTool(server.services.db, ['hotel', 'terms']);
    expect(await tool.call({ query: 'parking 退款' }, {})).toMatchObject({
      passages: expect.toSatisfy(
        (found) =>
          found
            .map(({ base }: { base: string }) => base)
            .sort()
            .join() === 'hotel,terms',
      ),
    });
    await expect(knowledgeTool(server.services.db, ['gone'])).rejects.toMatchObject({ link: '/knowledge' });
  });
});
