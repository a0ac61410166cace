import { type JsonObject, parseJson } from '@signalbox/conditions';

export interface FunctionCall {
  id: string;
  name: string;
  arguments: string;
  /** Where Gemini puts the signature that must come back with the call. */
  extraContent?: JsonObject;
}

/** OpenAI numbers each call and sends it in pieces. Other servers leave out the index, the id or both. */
export interface CallPiece {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: string | JsonObject | null };
  extra_content?: JsonObject;
}

/** A reply's function calls, put together from their pieces. */
export class FunctionCalls {
  readonly list: FunctionCall[] = [];
  readonly #byIndex = new Map<number, FunctionCall>();
  readonly #byId = new Map<string, FunctionCall>();

  /** Gives how many characters the piece added. */
  add(piece: CallPiece): number {
    const written = piece.function?.arguments ?? '';
    const args = typeof written === 'string' ? written : JSON.stringify(written);
    const part = { id: piece.id ?? '', name: piece.function?.name ?? '', arguments: args };
    const index = piece.index ?? undefined;
    let call = index === undefined ? (this.#byId.get(part.id) ?? this.list.at(-1)) : this.#byIndex.get(index);
    if (!call || startsAnother(part, call, index !== undefined)) {
      if (!part.id && !part.name && !args) return 0;
      call = { id: '', name: '', arguments: '' };
      this.list.push(call);
    }
    if (index !== undefined) this.#byIndex.set(index, call);
    if (part.id) this.#byId.set(part.id, call);
    const before = sizeOf(call);
    call.id ||= part.id;
    call.name ||= part.name;
    call.arguments += args;
    if (piece.extra_content) call.extraContent = piece.extra_content;
    return sizeOf(call) - before;
  }
}

/** A name alone doesn't tell, as some servers repeat it with each piece. */
function startsAnother(part: FunctionCall, call: FunctionCall, isIndexed: boolean): boolean {
  if (part.id && call.id && part.id !== call.id) return true;
  if (!part.name || !call.name) return false;
  if (part.name !== call.name) return true;
  const mayBegin = part.arguments.trimStart().startsWith('{') || (part.arguments === '' && !part.id && !isIndexed);
  return mayBegin && parseJson(call.arguments) !== undefined;
}

function sizeOf({ id, name, arguments: args }: FunctionCall): number {
  return id.length + name.length + args.length;
}
