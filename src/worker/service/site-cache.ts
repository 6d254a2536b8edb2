import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { release } from '../../engine/model-files';
import { cachedModel, CLAIM, dropModel, fetchModel, isClaimed, modelKey } from '../model-cache';
import { LANGUAGE_FILES } from './messages';

const isModel = (url: string): boolean => url.endsWith('.bin');
/** Large, and only a teacher needs it, so it waits until a learner's models have come. */
const isPdfReader = (url: string): boolean => /\/pdf-worker-[\w-]+\.js$/.test(url);
/** The same in every release, and undefined for a file that is no language's. */
const languageOf = (url: string): string | undefined => url.split(LANGUAGE_FILES)[1]?.replace(/-[\w-]{8}\.js$/, '');

/** Some hosts answer for a missing file with a page of their own. */
function isGenuine(url: string, { ok, headers }: Response): boolean {
  return ok && !(headers.get('Content-Type')?.startsWith('text/html') && /\.(js|css|json|woff2)(\?|$)/.test(url));
}

/**
 * The files of one release. Every key names its content, so releases share a cache without ever mixing.
 * Workbox keeps the shell. It cannot resume a model's download, or wait for open tabs before it tidies up.
 */
export class SiteCache {
  readonly #name: string;
  readonly #shell: PrecacheController;
  readonly #models: string[];
  /** The models, and the large reader's files, which only the page downloads. */
  readonly #claims: string[];
  readonly #languages: string[];
  readonly #pdfReader: string[];

  constructor(
    private readonly scope: string,
    files: PrecacheEntry[],
    readerPaths: string[],
  ) {
    this.#name = `redraft-site ${scope}`;
    const urls = files.map(({ url }) => new URL(url, scope).href);
    this.#models = urls.filter(isModel);
    this.#claims = [...this.#models, ...readerPaths].map((url) => modelKey(url) + CLAIM);
    this.#languages = urls.filter((url) => this.#languageAt(url));
    this.#pdfReader = urls.filter(isPdfReader);
    this.#shell = new PrecacheController({
      cacheName: this.#name,
      plugins: [
        { cacheWillUpdate: async ({ request, response }) => (isGenuine(request.url, response) ? response : null) },
      ],
    });
    this.#shell.addToCacheList(files.filter(({ url }) => !isModel(url) && !languageOf(url) && !isPdfReader(url)));
  }

  includes(url: string): boolean {
    return this.#shell.getCacheKeyForURL(url) !== undefined;
  }

  /** It also finds the hashed files of an earlier release, which an open tab may still ask for. */
  async match(address: string): Promise<Response | undefined> {
    const { origin, pathname } = new URL(address);
    const url = origin + pathname === this.scope ? `${this.scope}index.html` : origin + pathname;
    if (isModel(url)) return cachedModel(url);
    return caches.match(this.#shell.getCacheKeyForURL(url) ?? url, { cacheName: this.#name });
  }

  /** Adds the files that are lacking, with this release's copy of each language that has been used. */
  async addShell(event: ExtendableEvent): Promise<void> {
    // Workbox fills its cache only while installing, but files that have been cleared since must come back too.
    await this.#shell.install({ type: 'install', waitUntil: (work) => event.waitUntil(work) } as ExtendableEvent);
    const used = (await (await caches.open(this.#name)).keys()).map(({ url }) => this.#languageAt(url));
    await this.addLanguages(this.#languages.filter((url) => used.includes(this.#languageAt(url))));
  }

  /** Keeps those of `urls` that are languages' files. */
  addLanguages(urls: string[]): Promise<void> {
    return this.#add(this.#languages.filter((language) => urls.includes(language)));
  }

  addPdfReader(): Promise<void> {
    return this.#add(this.#pdfReader);
  }

  async #add(urls: string[]): Promise<void> {
    for (const url of urls) {
      if (await this.match(url)) continue;
      const response = await fetch(url);
      if (!isGenuine(url, response)) throw new Error(`${url} could not be downloaded`);
      await (await caches.open(this.#name)).put(url, response);
    }
  }

  #languageAt(url: string): string | undefined {
    return languageOf(url.slice(this.scope.length));
  }

  async addModels(): Promise<void> {
    const cache = await caches.open(this.#name);
    await Promise.all(this.#claims.map((claim) => cache.put(claim, new Response())));
    for (const url of this.#models) {
      if (!(await cachedModel(url))) release(await fetchModel(url));
      if (!(await cachedModel(url))) throw new Error(`${url} could not be kept`);
    }
  }

  /** `isSafe` is asked after the files are listed, so that a release that starts to install meanwhile loses none. */
  async removeOtherReleases(isSafe: () => Promise<boolean>): Promise<void> {
    const cache = await caches.open(this.#name);
    // Once only, since whatever comes later is a newer release's download, which may have been cut off.
    const tidied = `${this.#shell.getCacheKeyForURL(`${this.scope}index.html`)}&tidied`;
    if (await cache.match(tidied)) return;
    const needed = new Set([
      ...this.#shell.getURLsToCacheKeys().values(),
      ...this.#languages,
      ...this.#pdfReader,
      ...this.#claims,
    ]);
    const stale = (await cache.keys()).filter(({ url }) => !needed.has(url));
    if (!(await isSafe())) return;
    for (const { url } of stale) {
      await cache.delete(url);
      const model = url.endsWith(CLAIM) && url.slice(0, -CLAIM.length);
      if (model && !(await isClaimed(model))) await dropModel(model);
    }
    await cache.put(tidied, new Response());
  }
}
