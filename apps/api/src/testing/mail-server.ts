import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export interface MailServer {
  url: string;
  /** `recipients` are those of the envelope. */
  mails: (Email & { recipients: string[] })[];
  /** It answers this many of the next messages with "try again later". */
  refusals: number;
  /** It takes this many of the next messages, and closes the connection without saying so. */
  hangUps: number;
  /** Each entry refuses that address once, and lets the message go to the others. */
  fullMailboxes: string[];
  close(): Promise<void>;
}

/** An SMTP server on a free loopback port, which asks for the password in its `url`. */
export async function startMailServer(): Promise<MailServer> {
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _, done) => done(null, { user: password === 'p@ss' ? username : undefined }),
    onRcptTo({ address }, _, done) {
      const at = server.fullMailboxes.indexOf(address);
      if (at < 0) return done();
      server.fullMailboxes.splice(at, 1);
      done(Object.assign(new Error('Mailbox full'), { responseCode: 452 }));
    },
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      if (server.refusals > 0) {
        server.refusals--;
        return done(Object.assign(new Error('Try again later'), { responseCode: 451 }));
      }
      server.mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
      if (server.hangUps === 0) return done();
      server.hangUps--;
      for (const socket of sockets) socket.destroy();
    },
  });
  const listener = smtp.listen(0, '127.0.0.1');
  const sockets = new Set<Socket>();
  listener.on('connection', (socket) => sockets.add(socket));
  await once(listener, 'listening');
  const server: MailServer = {
    url: `smtp://signalbox:p%40ss@127.0.0.1:${(listener.address() as AddressInfo).port}`,
    mails: [],
    refusals: 0,
    hangUps: 0,
    fullMailboxes: [],
    close: () => new Promise((closed) => smtp.close(closed)),
  };
  return server;
}
