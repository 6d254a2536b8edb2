import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { createSiteServer } from '../node/site';
import { wholeNumber } from '../node/failure';

export async function serve(args: string[]): Promise<void> {
  // A browser keeps work by port, so the default is fixed, and a busy port is an error, not a reason to move.
  const { values } = parseArgs({ args, options: { port: { type: 'string', default: '4173' } } });
  const port = wholeNumber('--port', values.port, 0, 65535);
  const server = await createSiteServer();
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  console.error(`Redraft is at http://localhost:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
}
