/** Each opening tag with its closing one, in lower case. They match in any case. */
const TAGS = new Map([
  ['<think>', '</think>'],
  ['<thinking>', '</thinking>'],
  ['<thought>', '</thought>'],
  ['<reasoning>', '</reasoning>'],
  ['[think]', '[/think]'],
  ['<seed:think>', '</seed:think>'],
  ['◁think▷', '◁/think▷'],
  ['<|channel|>analysis<|message|>', '<|end|><|start|>assistant<|channel|>final<|message|>'],
]);
const ALL_TAGS = [...TAGS].flat();
const ANY_TAG = new RegExp(`(${ALL_TAGS.map((tag) => tag.replace(/[[\]|]/g, '\\$&')).join('|')})`, 'i');
const TAG_START = /[<[◁]/g;
const LONGEST_TAG = Math.max(...ALL_TAGS.map((tag) => tag.length));
/** A tag after this is no word of a sentence. `#` ends a marker. */
const SENTENCE_END = /[.!?#。！？]/;
const JSON_START = /^\s*(```\w*\s*)?\{\s*"/;

/**
 * Parts a reply's content, as it arrives, into reasoning and answer. A block of reasoning opens at the start of a
 * line or a sentence. Where the chat template wrote the opening tag, only the closing one comes, and all before it was
 * reasoning.
 */
export class ReasoningSplitter {
  answer = '';
  reasoning = '';
  /** Until this is set, a closing tag may still turn the answer so far into reasoning. */
  hasReasoned = false;
  #closingTag: string | undefined;
  /** The end of the content, while it may be the start of a tag. */
  #held = '';
  #atLineStart = true;
  #afterSentence = false;
  /** A block that opened within a line. If it never closes, its tag was only mentioned. */
  #inlineBlock: { tag: string; from: number } | undefined;
  #afterBacktick = false;
  #mentionsTags = false;
  #unread = '';

  /** What the answer has gained since the last call. It ends the answer, which may have started afresh with it. */
  takeUnread(): string {
    const unread = this.#unread;
    this.#unread = '';
    return unread;
  }

  add(content: string): void {
    const text = this.#held + content;
    const end = text.slice(-LONGEST_TAG);
    const tails = [...end.matchAll(TAG_START)].map(({ index }) => end.slice(index));
    this.#held = tails.find((tail) => ALL_TAGS.some((tag) => tag.startsWith(tail.toLowerCase()))) ?? '';
    this.#take(text.slice(0, text.length - this.#held.length));
  }

  end(): void {
    this.#take(this.#held);
    this.#held = '';
    if (!this.#inlineBlock) return;
    const { tag, from } = this.#inlineBlock;
    const text = tag + this.reasoning.slice(from);
    this.reasoning = this.reasoning.slice(0, from);
    this.#closingTag = this.#inlineBlock = undefined;
    this.#takeText(text);
  }

  /** For reasoning that the server has set apart itself. */
  addReasoning(text: string): void {
    this.reasoning += text;
    this.hasReasoned ||= text !== '';
  }

  #take(text: string): void {
    const parts = text.split(ANY_TAG);
    for (const [index, part] of parts.entries()) {
      if (index % 2 === 0) this.#takeText(part);
      else this.#takeTag(part, this.#afterBacktick && parts[index + 1]?.[0] === '`');
    }
  }

  #takeTag(tag: string, isQuoted: boolean): void {
    const name = tag.toLowerCase();
    const opens = TAGS.has(name);
    if (this.#closingTag) {
      if (name === this.#closingTag && !isQuoted) this.#close();
      else this.#takeText(tag);
    } else if (opens && this.#atLineStart) {
      this.#closingTag = TAGS.get(name);
    } else if (opens && this.#afterSentence && !this.#isJson()) {
      this.#closingTag = TAGS.get(name);
      this.#inlineBlock = { tag, from: this.reasoning.length };
    } else if (!opens && !isQuoted && this.#isReasoningSoFar()) {
      this.reasoning += this.answer;
      this.answer = this.#unread = '';
      this.#close();
    } else {
      this.#mentionsTags ||= opens && !this.#afterBacktick;
      this.#takeText(tag);
    }
  }

  #isReasoningSoFar(): boolean {
    if (this.answer === '') return true;
    return !this.hasReasoned && !this.#mentionsTags && !this.#isJson();
  }

  #isJson(): boolean {
    return JSON_START.test(this.answer.slice(0, 100));
  }

  #close(): void {
    this.#closingTag = this.#inlineBlock = undefined;
    this.hasReasoned = this.#atLineStart = true;
  }

  #takeText(text: string): void {
    if (text === '') return;
    this.#afterBacktick = text.endsWith('`');
    if (this.#closingTag) {
      this.reasoning += text;
      return;
    }
    const lastLine = text.slice(text.lastIndexOf('\n') + 1);
    this.#atLineStart = lastLine.trim() === '' && (this.#atLineStart || lastLine !== text);
    const lastCharacter = text.trimEnd().at(-1);
    if (lastCharacter) this.#afterSentence = SENTENCE_END.test(lastCharacter);
    // Models leave blank lines round their reasoning.
    const kept = this.answer === '' ? text.trimStart() : text;
    this.answer += kept;
    this.#unread += kept;
  }
}
