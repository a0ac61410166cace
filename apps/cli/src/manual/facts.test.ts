import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { CHECK_LIMITS, FORMULA_LIMITS } from '@signalbox/conditions';
import { API_LIMITS } from '@signalbox/contracts/apis';
import { KNOWLEDGE_LIMITS } from '@signalbox/contracts/knowledge';
import { MAX_MESSAGE_LENGTH, SERVER_LIMITS } from '@signalbox/contracts/limits';
import { MAX_COMMENT_LENGTH } from '@signalbox/contracts/reviews';
import { VARIABLE_LIMITS } from '@signalbox/contracts/variables';
import { EVALUATION_LIMITS } from '@signalbox/engine/evaluations';
import { LIMITS, MEMORY_LIMITS, RUN_LIMITS, SEARCH_LIMITS } from '@signalbox/graph';
import { LIVE_LIMITS } from '@signalbox/live';
import { CALL_LIMITS } from '@signalbox/providers/limits';
import { READ_LIMITS } from '@signalbox/providers/reading/unreadable';
import { expect, test } from 'vitest';

const root = new URL('../../../../', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, root), 'utf8');

test('the manual states the limits that the code keeps', () => {
  const rows = read('docs/limits.md').matchAll(/^\| (.+?) +\| ([\d,]+)( MB)? +\|$/gm);
  const stated = [...rows].map(([, what, figure, mb]) => [
    what,
    Number(figure.replaceAll(',', '')) * (mb ? 2 ** 20 : 1),
  ]);
  expect(Object.fromEntries(stated)).toEqual({
    'Size of a flow or script': LIMITS.fileBytes,
    Steps: LIMITS.steps,
    Connections: LIMITS.connections,
    Guarantees: LIMITS.guarantees,
    Values: LIMITS.values,
    'Levels of nesting': LIMITS.nesting,
    'YAML aliases': LIMITS.yamlAliases,
    'Placeholders in all templates': LIMITS.placeholders,
    'Characters in all expressions': LIMITS.expressionCharacters,
    'Characters in an expression': CHECK_LIMITS.characters,
    'Levels of nesting in a condition': CHECK_LIMITS.nesting,
    'Rules in a condition': CHECK_LIMITS.rules,
    'One value in a run': RUN_LIMITS.valueBytes,
    'Levels of nesting in such a value': RUN_LIMITS.valueNesting,
    'A [file](files.md)': RUN_LIMITS.fileBytes,
    "A run's log": RUN_LIMITS.logBytes,
    'One value that a formula makes': FORMULA_LIMITS.bytes,
    'Operations of one `for` in a formula': FORMULA_LIMITS.steps,
    'Levels of nesting that `json()` reads': FORMULA_LIMITS.jsonNesting,
    'The highest loop cap': RUN_LIMITS.loopCap,
    'Items in one For each': RUN_LIMITS.items,
    'Levels of For each': RUN_LIMITS.eachNesting,
    'Values kept for one user or key': MEMORY_LIMITS.values,
    'Bytes of those values, as JSON': MEMORY_LIMITS.bytes,
    "Characters in such a value's name": MEMORY_LIMITS.nameCharacters,
    'Characters in a [memory](memory.md) key': MEMORY_LIMITS.keyCharacters,
    'Days of one wait': RUN_LIMITS.waitDays,
    'Attempts of one call': RUN_LIMITS.attempts,
    'Seconds between two attempts': RUN_LIMITS.retryDelaySeconds,
    "A request's body, such as a webhook's input": SERVER_LIMITS.requestBytes,
    'A form with files, sent to a webhook': SERVER_LIMITS.multipartBytes,
    'Fields in a form': SERVER_LIMITS.formFields,
    'Files in a form': SERVER_LIMITS.formFiles,
    'A request that carries a flow': SERVER_LIMITS.flowRequestBytes,
    'A message sent on a socket': SERVER_LIMITS.socketMessageBytes,
    'Characters in a chat message': MAX_MESSAGE_LENGTH,
    'A file attached to a chat message': SERVER_LIMITS.attachmentBytes,
    "Files in a visitor's chat": SERVER_LIMITS.attachmentsPerVisitorChat,
    'Seconds of a [recording](speech.md)': SERVER_LIMITS.recordingSeconds,
    'Characters in a reply that is read aloud': SERVER_LIMITS.spokenCharacters,
    'The sound of one part of that reply': CALL_LIMITS.audioReplyBytes,
    'Messages in one chat': SERVER_LIMITS.messagesPerChat,
    "Characters in a reviewer's comment": MAX_COMMENT_LENGTH,
    'A knowledge file': KNOWLEDGE_LIMITS.fileBytes,
    'Characters of text in a knowledge file': KNOWLEDGE_LIMITS.characters,
    'Passages from one search': SEARCH_LIMITS.passages,
    "Characters in a search's query": SEARCH_LIMITS.queryCharacters,
    'Pages in a PDF': KNOWLEDGE_LIMITS.pages,
    'Seconds to fetch a web page for knowledge': KNOWLEDGE_LIMITS.fetchSeconds,
    'Characters in its address': KNOWLEDGE_LIMITS.urlCharacters,
    'Seconds to read a knowledge file': KNOWLEDGE_LIMITS.readSeconds,
    "Characters in a variable's name": VARIABLE_LIMITS.nameCharacters,
    'Characters in its text': VARIABLE_LIMITS.textCharacters,
    'Characters in its description': VARIABLE_LIMITS.descriptionCharacters,
    'Edits sent at once, as after a time offline': LIVE_LIMITS.updateBytes,
    'A shared draft, with its record of what was deleted': LIVE_LIMITS.documentBytes,
    "Bytes that tell of one editor's cursor": LIVE_LIMITS.presenceBytes,
    'Messages a second from one editor': LIVE_LIMITS.messagesPerSecond,
    'Sign-ins, codes, changes and resets of a password, and uses of an invitation': SERVER_LIMITS.signInsPerMinute,
    'New chats on a public chat page': SERVER_LIMITS.publicChatsPerMinute,
    'Messages on a public chat page': SERVER_LIMITS.publicMessagesPerMinute,
    'Requests to the flows served as tools, for one API key': SERVER_LIMITS.flowToolMessagesPerMinute,
    "Requests to the MCP gateway, for one agent's key": SERVER_LIMITS.gatewayMessagesPerMinute,
    'Calls with the right secret, for one webhook': SERVER_LIMITS.webhookCallsPerMinute,
    'Other requests that need no sign-in, such as webhook calls with a wrong secret':
      SERVER_LIMITS.publicRequestsPerMinute,
    "A tool's reply, after decompression": CALL_LIMITS.toolReplyBytes,
    'The files of one prompt': CALL_LIMITS.attachedBytes,
    "The files in an MCP tool's result, together": RUN_LIMITS.fileBytes,
    "Characters in a model's reply": CALL_LIMITS.modelReplyCharacters,
    "Seconds that a tool's timeout can be set to": CALL_LIMITS.longestToolSeconds,
    'Redirects of one request': CALL_LIMITS.redirects,
    'Pages of a request with no `paging.limit`': CALL_LIMITS.pages,
    'The highest `paging.limit`': CALL_LIMITS.mostPages,
    "The items of all of a request's pages": CALL_LIMITS.pagedBytes,
    'An OpenAPI document': API_LIMITS.documentBytes,
    'Operations imported as one API': API_LIMITS.operations,
    'Recipients of an e-mail': CALL_LIMITS.mailRecipients,
    "An e-mail's attachments": CALL_LIMITS.mailAttachmentBytes,
    'The highest `maxRows` of a query': CALL_LIMITS.mostQueryRows,
    'Characters that Read file gives': READ_LIMITS.characters,
    'Rows that Read file gives': READ_LIMITS.rows,
    'Pages that Read file gives': READ_LIMITS.pages,
    "A DOCX or XLSX file's XML, unpacked": READ_LIMITS.unpackedBytes,
    'Seconds that Read file may take': READ_LIMITS.seconds,
    'Tools on one MCP server': CALL_LIMITS.toolsPerServer,
    'Rows in a [data set](evaluations.md)': EVALUATION_LIMITS.rows,
    'Its file, or its rows made from runs': EVALUATION_LIMITS.fileBytes,
    'Checks in an evaluation': EVALUATION_LIMITS.checks,
    'Model and real tool calls for one row': EVALUATION_LIMITS.callsInRow,
  });
});

test('the manual lists every setting that the code reads, and no other', () => {
  const source = ['apps/api/src/', 'packages/providers/src/', 'packages/sandbox/src/']
    .flatMap((folder) => readdirSync(new URL(folder, root), { recursive: true }).map((file) => folder + file))
    .filter((path) => path.endsWith('.ts') && !/test|generated/.test(path))
    .map(read);
  const namesIn = (text: string) =>
    [...new Set(text.match(/\b(SIGNALBOX_\w+|OPENAI_(?!URL)\w+|SMTP_\w+|OTEL_\w+)/g))].sort();
  expect(namesIn(read('docs/settings.md'))).toEqual(namesIn(source.join()));
});

test('every link and picture in the manual leads somewhere', () => {
  const prose = (file: URL) => readFileSync(file, 'utf8').replace(/^```.*?^```/gms, '');
  const anchorsOf = (file: URL) =>
    [...prose(file).matchAll(/^#+ (.+)/gm)].map(
      ([, title]) =>
        `#${title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-')}`,
    );
  const leadsNowhere = (target: URL) =>
    target.protocol === 'file:' && (!existsSync(target) || (target.hash && !anchorsOf(target).includes(target.hash)));
  const pages = ['./', 'docs/']
    .flatMap((folder) => readdirSync(new URL(folder, root)).map((file) => folder + file))
    .filter((path) => path.endsWith('.md'));
  const broken = pages.flatMap((path) => {
    const page = new URL(path, root);
    const links = [...prose(page).matchAll(/\]\(([^)]+)\)/g)].map(([, link]) => link);
    return links.filter((link) => leadsNowhere(new URL(link, page))).map((link) => `${path}: ${link}`);
  });
  expect(broken).toEqual([]);
});
