import { once } from 'node:events';
import { WebSocket } from 'ws';

/** A WebSocket that keeps every JSON message that it was sent. */
export class TestSocket<Message> {
  readonly messages: Message[] = [];
  readonly raw: WebSocket;
  /** The code that it closed with. */
  readonly closed: Promise<number>;

  private constructor(raw: WebSocket) {
    this.raw = raw;
    this.closed = new Promise((resolve) => raw.on('close', resolve));
    raw.on('message', (data) => this.messages.push(JSON.parse(String(data))));
    raw.on('error', () => {});
  }

  static async open<Message>(url: string, headers: Record<string, string>): Promise<TestSocket<Message>> {
    const socket = new TestSocket<Message>(new WebSocket(url, { headers }));
    await once(socket.raw, 'open');
    return socket;
  }

  /** The first message that fits, whether it has come already or is still to come. */
  async waitFor(fits: (message: Message) => boolean): Promise<Message> {
    for (let index = 0; ; index++) {
      if (index === this.messages.length) await Promise.race([once(this.raw, 'message'), this.closed]);
      const message = this.messages[index];
      if (message === undefined) throw new Error(`The socket closed with ${await this.closed} before that message`);
      if (fits(message)) return message;
    }
  }

  close(): Promise<number> {
    this.raw.close();
    return this.closed;
  }
}
