export const MIN_PASSPHRASE_LENGTH = 10;
/** OWASP's figure for PBKDF2 with SHA-256. It is part of the stored format. */
const ROUNDS = 600_000;
const KEY_BYTES = 32;
const ID_BYTES = 9;
const NONCE_BYTES = 12;

export type Bytes = Uint8Array<ArrayBuffer>;

const encode = (text: string): Bytes => new TextEncoder().encode(text);
export const randomBytes = (length: number): Bytes => crypto.getRandomValues(new Uint8Array(length));

/** The key that a passphrase gives. It is never stored: any page from a disk could use it there. */
export class Seal {
  private constructor(
    /** Marks what this key has sealed, and tells a right passphrase from a wrong one. */
    readonly id: string,
    readonly salt: Bytes,
    private readonly key: CryptoKey,
  ) {}

  static async from(passphrase: string, salt: Bytes): Promise<Seal> {
    const { subtle } = crypto;
    // Keyboards differ in how they compose accents, and phones add spaces.
    const typed = encode(passphrase.normalize('NFKC').trim().replace(/\s+/g, ' '));
    const words = await subtle.importKey('raw', typed, 'PBKDF2', false, ['deriveBits']);
    const stretching = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations: ROUNDS };
    const secret = await subtle.deriveBits(stretching, words, 8 * KEY_BYTES);
    const key = await subtle.importKey('raw', secret, 'AES-GCM', false, ['encrypt', 'decrypt']);
    const digest = new Uint8Array(await subtle.digest('SHA-256', secret), 0, ID_BYTES);
    return new Seal(Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join(''), salt, key);
  }

  /** A nonce and then the ciphertext, which opens only under the same `place`. */
  async close(text: string, place: string): Promise<Bytes> {
    const iv = randomBytes(NONCE_BYTES);
    const options = { name: 'AES-GCM', iv, additionalData: encode(place) };
    const closed = new Uint8Array(await crypto.subtle.encrypt(options, this.key, encode(text)));
    const bytes = new Uint8Array(iv.length + closed.length);
    bytes.set(iv);
    bytes.set(closed, iv.length);
    return bytes;
  }

  /** Rejects if anything has been changed. */
  async open(bytes: Bytes, place: string): Promise<string> {
    const options = { name: 'AES-GCM', iv: bytes.subarray(0, NONCE_BYTES), additionalData: encode(place) };
    return new TextDecoder().decode(await crypto.subtle.decrypt(options, this.key, bytes.subarray(NONCE_BYTES)));
  }
}

/** The nonce, which is new at every write. */
export const stampOf = (sealed: unknown): string =>
  sealed instanceof Uint8Array ? sealed.subarray(0, NONCE_BYTES).join() : '';
