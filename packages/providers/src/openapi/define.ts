import type { Json, JsonObject } from '@signalbox/conditions';
import { isSecretName, mediaTypeIn } from '@signalbox/engine';
import { type ApiDocument, listIn, objectIn, proseIn, textIn, Unusable } from './document.ts';
import type { Operation, Parameter, RequestBody, Style } from './operation.ts';
import { PlainSchemas } from './plain-schema.ts';

type Media = [type: string, media: JsonObject];

const USUAL_STYLES = new Map([
  ['path', 'simple'],
  ['query', 'form'],
  ['header', 'simple'],
  ['cookie', 'form'],
]);
/** The specification has the first three ignored, and the connection sets the rest. */
const IGNORED_HEADERS = /^(accept|content-type|authorization|content-length|host)$/i;
const USE_A_CREDENTIAL = 'Put no secret here. The API’s credential, on the Tools page, signs in.';
const OWN_ARGUMENTS = ['body', 'paging'];
const isJson = (type: string): boolean => /^application\/([\w.+-]+\+)?json$|^text\/json$/.test(mediaTypeIn(type));
const isText = (type: string): boolean => /^text\/|[/+](xml|yaml|x-ndjson|graphql|sql)$/.test(mediaTypeIn(type));

/** Works out how a document's operations are called, and what they give. */
export class Definer {
  readonly #document: ApiDocument;
  readonly #requests: PlainSchemas;
  readonly #replies: PlainSchemas;
  readonly #keys: Set<string>;

  /** `schemes` are the document's ways to sign in. A credential supplies those, so they are no arguments. */
  constructor(document: ApiDocument, schemes: JsonObject[]) {
    this.#document = document;
    this.#requests = new PlainSchemas(document, 'request');
    this.#replies = new PlainSchemas(document, 'reply');
    this.#keys = new Set(schemes.filter(({ type }) => type === 'apiKey').map(placeOf));
  }

  request(method: string, path: string, operation: JsonObject): Pick<Operation, 'parameters' | 'body' | 'inputSchema'> {
    const given = this.#parametersOf(path, operation);
    const names = given.map(({ name }) => textIn(name));
    const parameters = given.map((one): Parameter => {
      const name = textIn(one.name);
      const where = one.in as Parameter['in'];
      const isShared =
        OWN_ARGUMENTS.includes(name) || (names.indexOf(name) !== names.lastIndexOf(name) && where !== 'path');
      const style = contentOf(one).some(([type]) => isJson(type))
        ? { style: 'json', explode: false }
        : styleOf(one, where);
      return { name, in: where, argument: isShared ? `${where}_${name}` : name, ...style };
    });
    const properties = given.map((one, index): [string, Json] => {
      const isSecret = (one.in === 'header' || one.in === 'query') && isSecretName(textIn(one.name));
      const description = isSecret ? USE_A_CREDENTIAL : proseIn(one.description, 240);
      const schema = this.#requests.of(one.schema ?? contentOf(one)[0]?.[1].schema);
      return [parameters[index]?.argument ?? '', { ...schema, ...(description && { description }) }];
    });
    // Many documents list their token as a parameter. Requiring it would have the secret typed into a flow.
    const required = parameters
      .filter((one, index) => one.in === 'path' || (given[index]?.required === true && !isSecretName(one.name)))
      .map(({ argument }) => argument);
    const sent = this.#bodyOf(method, this.#document.resolved(operation.requestBody));
    if (sent) properties.push(['body', sent.schema]);
    if (sent?.isRequired) required.push('body');
    const inputSchema = {
      type: 'object',
      properties: Object.fromEntries(properties),
      required,
      additionalProperties: false,
    };
    return { parameters, body: sent?.body, inputSchema };
  }

  reply(
    method: string,
    operation: JsonObject,
  ): Pick<Operation, 'accept' | 'givesFile' | 'replyHeaders' | 'outputSchema'> {
    const all = Object.entries(objectIn(operation.responses));
    const successes = all.filter(([status]) => status.startsWith('2')).map(([, one]) => this.#leniently(one));
    const content = successes.flatMap(contentOf);
    const json = content.filter(([type]) => isJson(type) || type === '*/*');
    const isRaw = ([, { schema }]: Media): boolean => this.#requests.of(schema, true).format === 'file';
    const givesFile =
      content.length > 0 && content.every((one) => (json.includes(one) || isText(one[0]) ? isRaw(one) : true));
    const firstOfEach = successes.flatMap(
      (one) =>
        contentOf(one).find(([type]) => isJson(type) || type === '*/*')?.[1].schema ??
        (contentOf(one).length > 0 ? {} : []),
    );
    const body = givesFile
      ? { type: 'object', format: 'file' }
      : this.#replies.of({ anyOf: method === 'HEAD' ? [] : firstOfEach });
    const replyHeaders = [
      ...new Set(successes.flatMap(({ headers }) => Object.keys(objectIn(headers)).map((name) => name.toLowerCase()))),
    ];
    const headers = {
      type: 'object',
      properties: Object.fromEntries(replyHeaders.map((name) => [name, { type: 'string' }])),
    };
    const paged: JsonObject =
      method === 'GET' && !givesFile ? { pages: { type: 'integer' }, more: { type: 'boolean' } } : {};
    return {
      accept: givesFile ? undefined : json.find(([type]) => type !== '*/*')?.[0],
      givesFile,
      replyHeaders,
      outputSchema: {
        type: 'object',
        properties: { status: { type: 'integer' }, body, ...(replyHeaders.length > 0 && { headers }), ...paged },
      },
    };
  }

  /** An operation can be called though what it gives isn't known. */
  #leniently(response: Json): JsonObject {
    try {
      return this.#document.resolved(response);
    } catch {
      return { content: { '*/*': {} } };
    }
  }

  #parametersOf(path: string, operation: JsonObject): JsonObject[] {
    const inPath = [...new Set(Array.from(path.matchAll(/\{([^{}]+)\}/g), ([, name = '']) => name))];
    const listed = listIn(operation.parameters).map(objectIn);
    const other = listed.find((one) => !USUAL_STYLES.has(textIn(one.in)));
    if (other)
      throw new Unusable(`Its parameter ${textIn(other.name)} is in "${textIn(other.in)}", which isn't supported.`);
    const isIgnored = (one: JsonObject): boolean =>
      this.#keys.has(placeOf(one)) || (one.in === 'header' && IGNORED_HEADERS.test(textIn(one.name)));
    return [
      ...inPath.map(
        (name) =>
          listed.find((one) => one.in === 'path' && textIn(one.name) === name) ?? {
            name,
            in: 'path',
            schema: { type: 'string' },
          },
      ),
      ...listed.filter((one) => one.in !== 'path' && textIn(one.name) !== '' && !isIgnored(one)),
    ];
  }

  #bodyOf(
    method: string,
    given: JsonObject,
  ): { body: RequestBody; schema: JsonObject; isRequired: boolean } | undefined {
    const content = contentOf(given);
    const isRequired = given.required === true;
    if (/^(GET|HEAD)$/.test(method) && isRequired)
      throw new Unusable(`It needs a body, which a ${method} request can't have.`);
    if (/^(GET|HEAD)$/.test(method) || content.length === 0) return undefined;
    const [type = '', media = {}] = content.toSorted(([a], [b]) => rankOf(a) - rankOf(b))[0] ?? [];
    const as = formOf(type, media, this.#requests.of(media.schema, true).format === 'file');
    // Values would have to be escaped for XML as the flow fills them in, which only the HTTP tool does.
    if (as === 'text' && /[/+]xml$/.test(mediaTypeIn(type)))
      throw new Unusable('It takes only XML. Use an HTTP request for it.');
    const schema =
      as === 'file'
        ? { type: 'object', format: 'file' }
        : as === 'text'
          ? { type: 'string' }
          : this.#requests.of(media.schema, as === 'parts');
    const styled = Object.entries(objectIn(media.encoding)).filter(([, one]) =>
      ['style', 'explode', 'allowReserved'].some((key) => key in objectIn(one)),
    );
    const styles = Object.fromEntries(styled.map(([name, one]) => [name, styleOf(objectIn(one), 'query')]));
    const isOneOfSeveral = type.includes('*') || (as === 'file' && content.length > 1);
    const description = proseIn(given.description, 240);
    return {
      body: { type: isOneOfSeveral ? undefined : type, as, ...(as === 'form' && { styles }) },
      schema: { ...schema, title: 'Body', ...(description && { description }) },
      isRequired,
    };
  }
}

/** A header's name is the same in any case. */
export function placeOf({ name, in: where }: JsonObject): string {
  return `${textIn(where)} ${where === 'header' ? textIn(name).toLowerCase() : textIn(name)}`;
}

function contentOf({ content }: JsonObject): Media[] {
  return Object.entries(objectIn(content)).map(([type, media]) => [type, objectIn(media)]);
}

function styleOf({ style: named, explode, allowReserved }: JsonObject, where: string): Style {
  const style = textIn(named) || (USUAL_STYLES.get(where) as string);
  return {
    style,
    explode: typeof explode === 'boolean' ? explode : style === 'form',
    ...(allowReserved === true && { allowReserved }),
  };
}

function rankOf(type: string): number {
  const media = mediaTypeIn(type);
  const isForm = media === 'application/x-www-form-urlencoded';
  return [
    media === 'application/json',
    isJson(type),
    isForm,
    media.startsWith('multipart/'),
    !/xml$/.test(media),
    true,
  ].indexOf(true);
}

function formOf(type: string, { schema }: JsonObject, isBinary: boolean): RequestBody['as'] {
  const media = mediaTypeIn(type);
  if (media === 'application/x-www-form-urlencoded') return 'form';
  if (media.startsWith('multipart/')) return 'parts';
  if (isBinary) return 'file';
  if (isJson(type) || (/^(\*\/\*|application\/\*\+json)$/.test(media) && schema)) return 'json';
  return isText(type) ? 'text' : 'file';
}
