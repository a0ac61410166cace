import { fieldsOfSchema, resultMisfit } from '@signalbox/graph';
import { describe, expect, it } from 'vitest';
import { requestOf } from './operation-request.ts';
import { readApi } from './read-api.ts';

const apiOf = (paths, rest = {}, from = undefined) =>
  readApi(JSON.stringify({ openapi: '3.1.0', paths, ...rest }), from);
const define = (operation, { path = '/a', method = 'post', ...rest } = {}) =>
  apiOf({ [path]: { [method]: { operationId: 'it', ...operation } } }, rest).define('it');
const request = (operation, args) => requestOf(operation, 'https://shop.example/v1/', args);
const json = (schema) => ({ content: { 'application/json': { schema } } });
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });

describe('parameters', () => {
  const VALUES = ['blue', ['blue', 'black'], { R: 100, G: 200 }];

  it.each([
    ['path', 'matrix', false, [';c=blue', ';c=blue,black', ';c=R,100,G,200']],
    ['path', 'matrix', true, [';c=blue', ';c=blue;c=black', ';R=100;G=200']],
    ['path', 'label', false, ['.blue', '.blue,black', '.R,100,G,200']],
    ['path', 'label', true, ['.blue', '.blue.black', '.R=100.G=200']],
    ['path', undefined, undefined, ['blue', 'blue,black', 'R,100,G,200']],
    ['path', 'simple', true, ['blue', 'blue,black', 'R=100,G=200']],
    ['query', 'form', false, ['?c=blue', '?c=blue,black', '?c=R,100,G,200']],
    ['query', undefined, undefined, ['?c=blue', '?c=blue&c=black', '?R=100&G=200']],
    ['query', 'spaceDelimited', false, ['?c=blue', '?c=blue%20black', '?c=R%20100%20G%20200']],
    ['query', 'pipeDelimited', false, ['?c=blue', '?c=blue%7Cblack', '?c=R%7C100%7CG%7C200']],
    ['query', 'deepObject', true, ['?c=blue', '?c%5B0%5D=blue&c%5B1%5D=black', '?c%5BR%5D=100&c%5BG%5D=200']],
  ])('in the %s, %s, explode %s', (where, style, explode, written) => {
    const operation = define(
      { parameters: [{ name: 'c', in: where, style, explode }] },
      { path: where === 'path' ? '/{c}' : '/' },
    );
    expect(VALUES.map((c) => request(operation, { c }).url.replace('https://shop.example/v1/', ''))).toEqual(written);
  });

  it('stay where they are put, and none is dropped or missing', () => {
    const parameters = [
      { name: 'id', in: 'query', allowReserved: true },
      { name: 'X-Trace', in: 'header' },
      { name: 'lang', in: 'cookie' },
      { name: 'x-key', in: 'header', required: true },
    ];
    const components = { securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key' } } };
    const operation = define({ parameters }, { path: '/orders/{id}/lines', components });
    expect(request(operation, { id: '../a?b#', query_id: 'a/b&c', 'X-Trace': 'a b', lang: 'x; y=z' })).toEqual({
      method: 'POST',
      url: 'https://shop.example/v1/orders/..%2Fa%3Fb%23/lines?id=a/b%26c',
      headers: { 'X-Trace': 'a b', Cookie: 'lang=x%3B%20y%3Dz' },
    });
    for (const id of ['..', []]) expect(() => request(operation, { id })).toThrow('would change the path');
    expect(() => request(operation, { id: '', lng: 1 })).toThrow(
      /lng: it takes no such argument.*id: it needs a value/,
    );
  });
});

it('never requires a secret, which a credential carries', () => {
  const parameters = ['token', 'team'].map((name) => ({ name, in: 'header', required: true }));
  const { required, properties } = define({ parameters }).inputSchema;
  expect(required).toEqual(['team']);
  expect(properties.token.description).toContain('Put no secret here');
});

it.each([
  [{}, 'POST /a'],
  [{ description: 'Sends it.' }, 'Sends it.'],
  [{ summary: 'Send', description: 'It is sent at once.' }, 'Send. It is sent at once.'],
  [{ summary: 'Send it', description: 'Send it at once.' }, 'Send it at once.'],
  [{ summary: `${'very '.repeat(30)}long` }, `${'very '.repeat(30)}long`],
])('describes %j to a model', (operation, description) => {
  expect(define(operation).description).toBe(description);
});

describe('a body', () => {
  it('has JSON in a field of text that is given data', () => {
    const parameters = [{ name: 'blocks', in: 'formData', type: 'string' }];
    const operation = define({ parameters }, { swagger: '2.0' });
    const { body } = request(operation, { body: { blocks: [{ a: 1 }, { b: 2 }] } });
    expect(decodeURIComponent(body)).toBe('blocks=[{"a":1},{"b":2}]');
  });

  it('is a form with nested fields where the document says so', () => {
    const media = { encoding: { items: { style: 'deepObject', explode: true } } };
    const operation = define({ requestBody: { content: { 'application/x-www-form-urlencoded': media } } });
    const { body } = request(operation, { body: { items: [{ price: 'p 1' }], tag: ['a', 'b'], meta: { a: 1 } } });
    expect(decodeURIComponent(body)).toBe('items[0][price]=p 1&tag=a&tag=b&meta={"a":1}');
  });

  it('joins allOf, and leaves out what is only read', () => {
    const Base = { properties: { id: { readOnly: true }, name: { type: 'string' } }, required: ['id', 'name'] };
    const schema = {
      allOf: [ref('Base'), { properties: { name: { description: '<p>Its name</p>' }, n: { enum: [1, 2] } } }],
    };
    const operation = define({ requestBody: json(schema) }, { components: { schemas: { Base } } });
    expect(operation.inputSchema.properties.body).toEqual({
      title: 'Body',
      type: 'object',
      properties: { name: { type: 'string', description: 'Its name' }, n: { type: 'number', enum: [1, 2] } },
      required: ['name'],
    });
    expect(() => request(operation, { body: '{"name": "a"}' })).toThrow('must be an object, but is text');
  });
});

it('declares a result that what servers really send fits, through cycles', () => {
  const properties = {
    id: { type: 'integer', format: 'int64' },
    state: { type: 'string', enum: ['new'] },
    owner: { anyOf: [{ type: 'string' }, ref('Node')] },
    parent: { oneOf: [ref('Node'), { type: 'null' }] },
    children: { type: 'array', items: ref('Node') },
    remote: { $ref: 'other.yaml#/Thing' },
    password: { type: 'string', writeOnly: true },
  };
  const components = { schemas: { Node: { allOf: [ref('Node'), { properties, required: ['state'] }] } } };
  const fields = fieldsOfSchema(
    define({ responses: { 200: json(ref('Node')), 204: {} } }, { components }).outputSchema,
  );
  expect(fields.body.fields).toEqual({
    id: { type: 'number', varies: true },
    state: { type: 'text' },
    owner: { type: 'text', varies: true },
    parent: { type: 'object' },
    children: { type: 'list', items: { type: 'object' } },
    remote: { type: 'text', varies: true },
  });
  for (const body of [null, { id: '9223372036854775807', owner: {}, parent: null }, { state: 'newer', extra: 1 }]) {
    expect(resultMisfit(fields, { status: 200, body })).toBeUndefined();
  }
  expect(resultMisfit(fields, { status: 200, body: { children: 3 } })).toContain('body.children');
});

it('reads Swagger 2', () => {
  const api = readApi(`swagger: 2.0
host: shop.example
basePath: /v2
schemes: [http, https]
paths:
  /pets/{id}:
    parameters: [{ name: id, in: path, type: integer }]
    get: { operationId: find, parameters: [{ name: tags, in: query, type: array }], responses: { 200: { schema: { type: file } } } }
    put: { operationId: save, parameters: [{ name: pet, in: body, schema: { type: object } }] }
    post: { operationId: upload, parameters: [{ name: photo, in: formData, type: file }] }`);
  expect(api.servers).toEqual(['https://shop.example/v2', 'http://shop.example/v2']);
  expect(request(api.define('find'), { id: 1, tags: ['a', 'b'] }).url).toMatch(/pets\/1\?tags=a,b$/);
  expect(api.define('find').givesFile).toBe(true);
  expect(request(api.define('save'), { id: 1, body: { a: 1 } })).toMatchObject({ body: '{"a":1}' });
  expect(api.define('upload').inputSchema.properties.body.properties.photo.format).toBe('file');
});

it('fills in servers, and says why an operation is of no use', () => {
  const servers = [{ url: 'https://{region}.example/', variables: { region: { default: 'eu' } } }, { url: '/v3' }];
  const paths = {
    '/a': {
      get: { operationId: 'pets/list', servers: [{ url: 'https://files.example' }] },
      put: { parameters: [{ $ref: 'p.yaml' }] },
    },
    '/b': { get: { operationId: 'twice' }, put: { operationId: 'twice' } },
  };
  const api = apiOf(paths, { servers }, 'https://docs.example/openapi.json');
  expect(api.servers).toEqual(['https://eu.example', 'https://docs.example/v3']);
  expect(request(api.define('pets_list'), {}).url).toBe('https://files.example/a');
  expect(api.operations[1]).toMatchObject({ name: 'put_a', problem: expect.stringContaining('another file, p.yaml') });
  expect(api.operations.slice(2).map(({ name }) => api.define(name).method)).toEqual(['GET', 'PUT']);
});

it.each([
  ['<!doctype html>', 'a web page'],
  ['{"swaggerVersion": "1.2"}', 'This is Swagger 1.2'],
  ['openapi: 4.0.0', 'This is OpenAPI 4.0.0'],
  ['openapi: 3.0.3\npaths: {}', 'no operations'],
  ['openapi: 3.0.3\npaths:\n  /a: [', 'Line 3'],
  ['```yaml\nopenapi: 3.0.3\n```', 'remove the ``` lines'],
  ['openapi:\u00A03.0.3\ninfo:\n  title: Shop', 'no-break space'],
  ['', 'not an OpenAPI document'],
])('refuses %j', (text, cause) => {
  expect(() => readApi(text)).toThrow(cause);
});
