import { existsSync } from 'node:fs';
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { listSite, modelNameOf, SCHOOL_FILE, SITE_LIST } from '../lms/site';
import { MODELS_FOLDER, SITE_FOLDER } from './paths';

// The npm package holds each model once, in its models folder, and leaves out the site's copies.

export function readSiteFile(path: string): Promise<Uint8Array> {
  const inSite = join(SITE_FOLDER, path);
  const model = modelNameOf(path);
  return readFile(model && !existsSync(inSite) ? join(MODELS_FOLDER, model) : inSite);
}

export async function createSiteServer(): Promise<Server> {
  const files = new Set(await listSite(readSiteFile, { withReader: true }));
  // `dev` looks at the disk for each request, so a rebuild cannot leave the server with a stale list.
  const site = sirv(SITE_FOLDER, { dev: true, etag: true });
  const models = sirv(MODELS_FOLDER, { dev: true, etag: true });
  return createServer((request, response) => {
    // The page asks for no ranges, and sirv throws on a backwards one.
    delete request.headers.range;
    site(request, response, () => {
      const path = request.url?.slice(1).split('?')[0] ?? '';
      // This server has no school's settings, and a 404 would put an error in the console at every visit.
      if (path === SCHOOL_FILE) return void response.writeHead(200, { 'Content-Type': 'application/json' }).end('{}');
      const model = files.has(path) && modelNameOf(path);
      if (!model) return void response.writeHead(404).end('Not found');
      request.url = `/${model}`;
      models(request, response);
    });
  });
}

/** Deletes nothing: a page that is still open may need the files of an earlier release. */
export async function writeSite(folder: string): Promise<void> {
  const present = existsSync(folder) ? await readdir(folder) : [];
  if (present.includes('index.html') && !present.includes(SITE_LIST)) {
    throw new Error(`${folder} already holds another site's index.html. Choose a new folder.`);
  }
  await cp(SITE_FOLDER, folder, { recursive: true });
  for (const path of await listSite(readSiteFile, { withReader: true })) {
    if (modelNameOf(path)) await writeFile(join(folder, path), await readSiteFile(path));
  }
}
