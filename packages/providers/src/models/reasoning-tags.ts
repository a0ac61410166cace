/** Each opening tag with its closing one. */
const TAGS = new Map([
  ['<think>', '</think>'],
  ['<thinking>', '</thinking>'],
  ['<thought>', '</thought>'],
  ['[THINK]', '[/THINK]'],
]);
const ALL_TAGS = [...TAGS].flat();
const ANY_TAG = new RegExp(`(${ALL_TAGS.map((tag) => tag.replace(/[[\]]/g, '\\$&')).join('|')})`);
const LONGEST_TAG = Math.max(...ALL_TAGS.map((tag) => tag.length));
const JSON_START = /^\s*(```\w*\s*)?\{\s*"/;

/**
 * Parts a reply's content, as it arrives, into reasoning and answer. A block of reasoning opens at the start of a
 * line. Where the chat template wrote the opening tag, only the closing one comes, and all before it was reasoning.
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
    const start = Math.max(end.lastIndexOf('<'), end.lastIndexOf('['));
    this.#held = start >= 0 && ALL_TAGS.some((tag) => tag.startsWith(end.slice(start))) ? end.slice(start) : '';
    this.#take(text.slice(0, text.length - this.#held.length));
  }

  end(): void {
    this.#take(this.#held);
    this.#held = '';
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
    const opens = TAGS.has(tag);
    if (this.#closingTag) {
      if (tag === this.#closingTag && !isQuoted) this.#close();
      else this.#takeText(tag);
    } else if (opens && this.#atLineStart) {
      this.#closingTag = TAGS.get(tag);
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
    return !this.hasReasoned && !this.#mentionsTags && !JSON_START.test(this.answer.slice(0, 100));
  }

  #close(): void {
    this.#closingTag = undefined;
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
    // Models leave blank lines round their reasoning.
    const kept = this.answer === '' ? text.trimStart() : text;
    this.answer += kept;
    this.#unread += kept;
  }
}
