import { gzipSync } from 'node:zlib';
import { docxOf, pdfOf, xlsxOf } from '@signalbox/providers/testing/documents';
import { type HttpAnswer, startHttpServer } from '@signalbox/providers/testing/http-server';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { rankByWords } from './by-words/rank-by-words.ts';
import { addBlock, PASSAGES_PER_BLOCK } from './by-words/word-index.ts';
import { storeFile } from './files.ts';
import { KNOWLEDGE_CHANGED, readIndexing } from './indexing.ts';
import { passagesOf } from './passages.ts';
import { readUpload } from './read-file.ts';
import { knowledgeTool } from './search.ts';

const pages: Record<string, HttpAnswer> = {};
const site = await startHttpServer(({ path }) => pages[path] ?? { status: 404 });
const unlisted = await startHttpServer();
const server = await serverForFile([site, unlisted], { SIGNALBOX_ALLOWED_HOSTS: site.host });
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
    expect((await readUpload(name, bytes)).passages).toEqual([{ text: clean.trim() }]);
  });

  test.each([
    ['a.docx', docxOf('<w:p><w:r><w:t>Refunds take five days.</w:t></w:r></w:p>'), 'Refunds take five days.'],
    [
      'a.csv',
      Buffer.from('Room;Price;Note\r\nSingle;80,50;\r\nSuite;0;"Sea\n\nview"\r\n'),
      'Room: Single\nPrice: 80,50\n\nRoom: Suite\nPrice: 0\nNote: Sea\nview',
    ],
  ])('reads %s', async (name, bytes, text) => {
    expect((await readUpload(name, bytes)).passages).toEqual([{ text }]);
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
      ['latin.txt', Buffer.from('Café', 'latin1'), 'is not Unicode text. Save it as UTF-8.'],
      ['notes.pptx', 'PK', 'is not a text, Markdown, PDF, DOCX, HTML or CSV file'],
      ['book.csv', Buffer.from(xlsxOf({ One: '' })), 'is a workbook'],
    ] as const) {
      const response = await upload('refusals', name, content);
      expect([response.status, await response.text()]).toEqual([422, expect.stringContaining(`${name} ${cause}`)]);
    }
    expect(await filesFor('refusals', 'upload')).toEqual(['empty.txt']);
  });
});

describe('a web page', () => {
  const html = (body: string | Buffer, charset = 'utf-8') => ({
    headers: { 'content-type': `text/html; charset=${charset}` },
    body,
  });
  const addPage = (url: string) => developer.post('/api/knowledge/site/pages', { url });

  test('is read without its menus, goes by its title, and is replaced when it is read again', async () => {
    await addBase('site', {});
    pages['/old'] = { status: 301, headers: { location: '/refunds.csv' } };
    const page = `<html><head><title>Café &amp; refunds</title></head><body><nav>Parking</nav>
      <p>Refunds take <a href="/days">five days</a>. <a href="https://example.com/form">Ask</a></p>`;
    pages['/refunds.csv'] = html(Buffer.from(page, 'latin1'), 'windows-1252');
    const url = `${site.url}/old`;
    const { id } = await bodyOf(addPage(`${url}#top`));
    const text = 'Refunds take five days. Ask [https://example.com/form]';
    expect(await search('site', 'refund')).toEqual([
      { mark: expect.any(String), base: 'site', fileId: id, file: 'Café & refunds', url, isPublic: false, text },
    ]);

    pages['/old'] = { body: 'Refunds take a week.' };
    await bodyOf(addPage(url));
    expect(await search('site', 'refund')).toMatchObject([{ file: url, text: 'Refunds take a week.' }]);
  });

  test('that is gone, private or no web page is refused, and what was read before stays', async () => {
    delete pages['/old'];
    pages['/away'] = { status: 302, headers: { location: unlisted.url } };
    pages['/huge'] = { headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(26 * 2 ** 20, 'a')) };
    for (const [url, cause] of [
      [`${site.url}/old`, 'answered 404 Not Found'],
      [`${site.url}/huge`, 'limit of 25 MB'],
      [unlisted.url, 'has a private address'],
      [`${site.url}/away`, 'has a private address'],
      [`ftp://${site.host}/`, 'starts with https://'],
      [`http://ann:secret@${site.host}/`, 'user name or password'],
    ] as const) {
      expect((await addPage(url)).body.error.message).toContain(cause);
    }
    expect(unlisted.requests).toEqual([]);
    expect(await search('site', 'refund')).toHaveLength(1);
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

  test("gives a PDF's page, names those with no text, and joins a word that a line's end has broken", async () => {
    const drawings = [
      'BT /L 12 Tf 50 700 Td (Free cancel-) Tj 0 -14 Td (lation until noon.) Tj ET',
      'BT /C 12 Tf 50 700 Td <90006B3E> Tj ET',
      '0 0 100 100 re f',
    ];
    await addBase('terms', { 'Terms.PDF': pdfOf(drawings) });
    expect(await bodyOf(developer.get('/api/knowledge/terms/files'))).toMatchObject([{ pagesWithoutText: [3] }]);
    expect(await search('terms', 'cancellation')).toMatchObject([{ file: 'Terms.PDF', page: 1 }]);
    expect(await search('terms', '退款')).toMatchObject([{ page: 2, text: '退款' }]);
  });

  test('ranks alike before and after its words are indexed, and as files are replaced and deleted', async () => {
    const { db } = server.services;
    const words = fc.array(fc.constantFrom(...'room key bed bath view lift desk bar pool spa gym safe'.split(' ')), {
      minLength: 1,
    });
    const passages = fc.sample(words, { seed: 1, numRuns: 600 }).map((some) => ({ text: some.join(' ') }));
    const base = await db.knowledgeBase.create({ data: { slug: 'large', name: 'Large', language: 'english' } });
    const store = (name: string, from: number, to: number) =>
      storeFile(db, base, { name, bytes: 1, passages: passages.slice(from, to) });
    const ranking = () => rankByWords(db, ['large'], 'a room with a view of the pools', 1000);
    const indexed = async () => (await readIndexing(db)).bases.find(({ slug }) => slug === 'large')?.indexed;
    const checkIndex = async (total: number) => {
      server.services.pubsub.publish(KNOWLEDGE_CHANGED);
      await expect.poll(indexed, { timeout: 30_000 }).toBe(total);
      const fromBlocks = await ranking();
      expect((await db.wordBlock.deleteMany()).count).toBe(Math.floor(total / PASSAGES_PER_BLOCK));
      expect(fromBlocks).toEqual(await ranking());
      const matching = await db.$queryRaw<{ id: number }[]>`
        select id from passages where "baseSlug" = 'large' and words @@ 'room | view | pool'`;
      expect(fromBlocks.toSorted()).toEqual(matching.map(({ id }) => id).toSorted());
      while (await addBlock(db, 'large'));
    };

    const { id } = await store('a.txt', 0, 100);
    await store('b.txt', 100, 400);
    await store('c.txt', 400, 600);
    await checkIndex(600);
    await store('c.txt', 0, 10);
    await checkIndex(410);
    await bodyOf(developer.delete(`/api/knowledge/large/files/${id}`));
    await checkIndex(310);
  });

  test("holds an agent's tool to its own bases", async () => {
    const tool = await knowledgeTool(server.services, ['hotel', 'terms']);
    expect(await tool.call({ query: 'parking 退款' }, {})).toMatchObject({
      passages: expect.toSatisfy(
        (found) =>
          found
            .map(({ base }: { base: string }) => base)
            .sort()
            .join() === 'hotel,terms',
      ),
    });
    await expect(knowledgeTool(server.services, ['gone'])).rejects.toMatchObject({ link: '/knowledge' });
  });
});
