import type { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ReadBuffer, STDIO_DEFAULT_MAX_BUFFER_SIZE } from '@modelcontextprotocol/sdk/shared/stdio.js';
import { quoteLongNumbers } from '@signalbox/conditions';
import { replyTooLarge } from '../network/faults.ts';

/** The SDK parses a command's output itself, and offers no way in but its private buffer. A test holds this to it. */
export function quoteLongNumbersFrom(transport: StdioClientTransport): void {
  Object.assign(transport, { _readBuffer: new QuotingBuffer() });
}

class QuotingBuffer extends ReadBuffer {
  #partial: Buffer = Buffer.alloc(0);

  override append(chunk: Buffer): void {
    const bytes = Buffer.concat([this.#partial, chunk]);
    if (bytes.length > STDIO_DEFAULT_MAX_BUFFER_SIZE) throw replyTooLarge();
    const end = bytes.lastIndexOf('\n') + 1;
    this.#partial = bytes.subarray(end);
    // Line by line, as a stray line of logging may leave a quote open.
    super.append(Buffer.from(bytes.toString('utf8', 0, end).split('\n').map(quoteLongNumbers).join('\n')));
  }
}
