import { ReadBuffer } from '@modelcontextprotocol/client';
import type { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { quoteLongNumbers } from '@signalbox/conditions';
import { replyTooLarge } from '../network/faults.ts';

/** The SDK parses a command's output itself, and offers no way in but its private buffer. A test holds this to it. */
export function quoteLongNumbersFrom(transport: StdioClientTransport, limit: number): void {
  Object.assign(transport, { _readBuffer: new QuotingBuffer(limit) });
}

class QuotingBuffer extends ReadBuffer {
  readonly #limit: number;
  #partial: Buffer[] = [];
  #size = 0;

  constructor(limit: number) {
    super({ maxBufferSize: Number.POSITIVE_INFINITY });
    this.#limit = limit;
  }

  override append(chunk: Buffer): void {
    const end = chunk.lastIndexOf('\n') + 1;
    if (end > 0) {
      const lines = Buffer.concat([...this.#partial.splice(0), chunk.subarray(0, end)]).toString();
      this.#size = 0;
      // Line by line, as a stray line of logging may leave a quote open.
      super.append(Buffer.from(lines.split('\n').map(quoteLongNumbers).join('\n')));
    }
    this.#partial.push(chunk.subarray(end));
    this.#size += chunk.length - end;
    if (this.#size > this.#limit) throw replyTooLarge(this.#limit);
  }
}
