import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { ApiError } from '../http/api-error.ts';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';

/** Encrypts what is stored on people's behalf, such as model keys and tools' credentials. */
export class Secrets {
  readonly #master: string;
  readonly #key: Buffer;

  constructor(master: string) {
    this.#master = master;
    this.#key = this.derive('stored secrets');
  }

  /** A key for one purpose, which tells nothing about those for any other. */
  derive(purpose: string): Buffer {
    return Buffer.from(hkdfSync('sha256', this.#master, 'signalbox', purpose, 32));
  }

  seal(text: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.#key, nonce);
    const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return [FORMAT, ...[nonce, body, cipher.getAuthTag()].map((part) => part.toString('base64url'))].join('.');
  }

  open(sealed: string): string {
    const [, nonce = '', body = '', tag = ''] = sealed.split('.');
    try {
      const decipher = createDecipheriv(CIPHER, this.#key, Buffer.from(nonce, 'base64url'), { authTagLength: 16 });
      decipher.setAuthTag(Buffer.from(tag, 'base64url'));
      return Buffer.concat([decipher.update(body, 'base64url'), decipher.final()]).toString('utf8');
    } catch {
      throw new ApiError(
        409,
        'A stored secret was encrypted with another SIGNALBOX_SECRET or secret.key. Put that back, or enter the secret again.',
        { code: 'secret-unreadable' },
      );
    }
  }
}
