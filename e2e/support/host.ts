import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { test as base } from '@playwright/test';

const SITE = 'dist/site';
const FOLDER = '/school/english/tutor/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};
/** What the next release adds to the name of every hashed file. */
export const NEXT = 'next-';

/** A school's web host, serving the real build from a sub-path. It can stop, cut downloads short and be updated. */
export class Host {
  url = '';
  isUpdated = false;
  /** Files that match are sent only up to this byte, and then the connection drops. */
  cut: { files: RegExp; at: number } | null = null;
  /** The school's own files, beside the site's. */
  readonly files: Record<string, string> = {};
  readonly requests: { path: string; from: number; whole: string }[] = [];
  readonly #server = createServer((request, response) => this.#answer(request, response));
  #port = 0;

  async start(): Promise<void> {
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = (this.#server.address() as AddressInfo).port;
    this.url = `http://127.0.0.1:${this.#port}${FOLDER}`;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #read(path: string): Buffer {
    if (this.files[path]) return Buffer.from(this.files[path]);
    if (!this.isUpdated) return readFileSync(`${SITE}/${path}`);
    if (path.startsWith('assets/') && !path.includes(NEXT)) throw new Error('The old release has gone');
    const bytes = readFileSync(`${SITE}/${path.replace(NEXT, '')}`);
    if (!/\.(html|js|css|json)$/.test(path)) return bytes;
    const hashed = new RegExp(readdirSync(`${SITE}/assets`).join('|'), 'g');
    return Buffer.from(String(bytes).replace(hashed, `${NEXT}$&`).replaceAll('"revision":"', `$&${NEXT}`));
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    const { pathname } = new URL(request.url ?? '', this.url);
    const path = pathname.slice(FOLDER.length) || 'index.html';
    const from = Number(/\d+/.exec(request.headers.range ?? '') ?? 0);
    this.requests.push({ path, from, whole: `${request.method} ${request.url} ${request.rawHeaders.join(' ')}` });
    let bytes: Buffer;
    try {
      bytes = this.#read(pathname.startsWith(FOLDER) ? path : 'outside');
    } catch {
      return void response.writeHead(404).end();
    }
    response.writeHead(from > 0 ? 206 : 200, {
      'Cache-Control': 'no-store',
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Length': bytes.length - from,
      ...(from > 0 && { 'Content-Range': `bytes ${from}-${bytes.length - 1}/${bytes.length}` }),
    });
    if (!this.cut?.files.test(path)) response.end(bytes.subarray(from));
    else response.write(bytes.subarray(from, this.cut.at), () => response.socket?.end());
  }
}

/** Gives each test a host of its own. */
export const test = base.extend<{ host: Host }>({
  host: async ({ context }, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    await context.close();
    host.stop();
  },
});
