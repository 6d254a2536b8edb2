// A frame has no service worker, so it fetches ahead every part that it may need, while it has a network.

/** The site's build writes the files' names here. The single file and the development server have none. */
declare const FRAME_PARTS: string[] | undefined;
const PARTS = typeof FRAME_PARTS === 'undefined' ? [] : FRAME_PARTS;

const RETRY_MS = 15_000;
// Through a variable, or the bundler would look for a file.
const here = import.meta.url;

function addStyles(href: string): Promise<unknown> | undefined {
  if ([...document.querySelectorAll('link')].some((link) => link.href === href)) return undefined;
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', crossOrigin: '', href });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`${href} did not load`));
    };
    document.head.append(link);
  });
}

async function load(): Promise<void> {
  const addresses = PARTS.map((name) => new URL(name, here).href);
  // A browser remembers a failed import until the page is loaded again, so nothing is imported before all has arrived.
  await Promise.all(
    addresses.map(async (address) => {
      const response = await fetch(address);
      if (!response.ok) throw new Error(`${address} did not load`);
      await response.blob();
    }),
  );
  await Promise.all(
    addresses.map((address) => (address.endsWith('.css') ? addStyles(address) : import(/* @vite-ignore */ address))),
  );
}

let loading: Promise<void> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
const retry = (): void => void loadParts();

/** Resolves when this try has ended. After a failure it goes on trying. */
export function loadParts(): Promise<void> {
  return (loading ??= load().catch(() => {
    loading = undefined;
    addEventListener('online', retry, { once: true });
    clearTimeout(timer);
    timer = setTimeout(retry, RETRY_MS);
  }));
}
