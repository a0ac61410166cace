import { isObject, type Json, type JsonObject } from '@signalbox/conditions';
import { parseLargeData, UnreadableError } from '@signalbox/graph';

const MOST_INDIRECTIONS = 32;

/** Why one operation can't become a tool. The rest of the document can still be used. */
export class Unusable extends Error {}

// A document is someone else's, and few follow the specification throughout. What has the wrong kind counts as absent.
export const objectIn = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});
export const listIn = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
export const textIn = (value: Json | undefined): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

/** A description on one line, without its HTML. */
export function proseIn(value: Json | undefined, length: number): string {
  const text = textIn(value)
    .slice(0, 4 * length)
    .replace(/<\/?(?:p|br|li|ul|ol|div)\b[^<>]*>/gi, ' ')
    .replace(/<\/?(?:a|b|i|em|strong|code|span)\b[^<>]*>/gi, '')
    .replace(/\[([^[\]]+)\]\([^()\s]+\)/g, '$1')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return text.length > length ? `${text.slice(0, length).replace(/\s\S*$|\p{Surrogate}$/u, '')}…` : text;
}

/** An OpenAPI 3 or Swagger 2 document. Nothing that it refers to is ever fetched. */
export class ApiDocument {
  readonly root: JsonObject;
  readonly isSwagger: boolean;

  /** Throws an `UnreadableError`. */
  constructor(source: string) {
    const text = source.replace(/^\uFEFF/, '');
    if (/^\s*</.test(text)) {
      throw new UnreadableError(
        'This is a web page or XML. Give the JSON or YAML document that the page is made from.',
      );
    }
    this.root = objectIn(parseLargeData(text) as Json);
    this.isSwagger = /^2(\.0)?$/.test(textIn(this.root.swagger));
    if (!this.isSwagger && !/^3(\.[012]\b|$)/.test(textIn(this.root.openapi)))
      throw new UnreadableError(whyNot(this.root));
  }

  /** What a `$ref` points at, if that is in this document. */
  target(ref: string): Json | undefined {
    if (!ref.startsWith('#/')) return undefined;
    return keysOf(ref).reduce<Json | undefined>(
      (holder, key) =>
        holder instanceof Object && Object.hasOwn(holder, key) ? (holder as JsonObject)[key] : undefined,
      this.root,
    );
  }

  /** A parameter, a body, a response or a path, through any references to it. */
  resolved(value: Json | undefined): JsonObject {
    let part = objectIn(value);
    for (let hops = 0; typeof part.$ref === 'string'; hops++) {
      const { $ref, ...beside } = part;
      const target = this.target($ref);
      if (!$ref.startsWith('#'))
        throw new Unusable(`It refers to another file, ${$ref}. Bundle the document into one.`);
      if (!isObject(target) || hops === MOST_INDIRECTIONS)
        throw new Unusable(`It refers to ${$ref}, which isn't there.`);
      part = { ...target, ...beside };
    }
    return part;
  }
}

function keysOf(ref: string): string[] {
  return ref
    .split('/')
    .slice(1)
    .map((key) => {
      const [[, unescaped = ''] = []] = new URLSearchParams(`_=${key.replace(/[+&]/g, encodeURIComponent)}`);
      return unescaped.replaceAll('~1', '/').replaceAll('~0', '~');
    });
}

function whyNot({ openapi, swagger, swaggerVersion, asyncapi, info }: JsonObject): string {
  const READS = 'Signalbox reads OpenAPI 3.0 to 3.2 and Swagger 2.0.';
  if (openapi ?? swagger ?? swaggerVersion) {
    return `This is ${openapi ? 'OpenAPI' : 'Swagger'} ${textIn(openapi ?? swagger ?? swaggerVersion)}. ${READS}`;
  }
  if (asyncapi) return `This is an AsyncAPI document. ${READS}`;
  if (/getpostman|schema\.postman/.test(textIn(objectIn(info).schema))) return `This is a Postman collection. ${READS}`;
  return 'This is not an OpenAPI document: it has no "openapi" or "swagger" version at its top.';
}
