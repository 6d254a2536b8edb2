import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { json } from 'node:stream/consumers';
import { test as base } from '@playwright/test';
import { unzipSync } from 'fflate';
import { inlineJson } from '../../src/lms/markup';
import { DIALECTS } from '../../src/lms/scorm/dialects';
import { joinAnswer } from '../../src/lms/scorm/parts';
import { platformRuntime } from '../../src/lms/scorm/testing/runtime';

/** Moodle knows no type for .wasm, .mjs or .webmanifest. */
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'application/x-javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** A school's site, on another site than the tutor's: a plain web host, and a SCORM player with Moodle's habits. */
export class School {
  readonly files = new Map<string, string | Uint8Array>([
    ['/scorm-again.js', readFileSync('node_modules/scorm-again/dist/scorm-again.min.js')],
  ]);
  readonly requests: string[] = [];
  /** What each learner's commits have stored, as flat SCORM names. */
  readonly records: Record<string, Record<string, string>> = {};
  commits = 0;
  refusesCommits = false;
  /** As Moodle does with a completed, passed or failed attempt. */
  reopensForReview = false;

  readonly server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, this.origin);
    this.requests.push(pathname);
    if (pathname === '/commit') {
      const record = (await json(request).catch(() => undefined)) as Record<string, string> | undefined;
      this.commits++;
      if (!this.refusesCommits) Object.assign((this.records[searchParams.get('learner')!] ??= {}), record);
      return response.end(String(!this.refusesCommits));
    }
    const file = pathname === '/player.html' ? this.#player(searchParams) : this.files.get(pathname);
    if (file === undefined) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(pathname)] ?? 'application/octet-stream' }).end(file);
  });

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Gives the address of a page that holds `body`. */
  publish(body: string): string {
    const path = `/page-${this.files.size}.html`;
    this.files.set(path, page(body));
    return this.origin + path;
  }

  /** Unzips a package under a deep path, as Moodle does, and gives the path of the page that its manifest names. */
  upload(zip: Uint8Array, activity = 41, revision = 3): string {
    const folder = `/moodle/pluginfile.php/${activity}/mod_scorm/content/${revision}/`;
    const files = unzipSync(zip);
    for (const [name, bytes] of Object.entries(files)) this.files.set(folder + name, bytes);
    return folder + /<resource [^>]*href="([^"]+)"/.exec(Buffer.from(files['imsmanifest.xml']!).toString())![1];
  }

  /** `header` is the height of the platform's own menus, above the package. */
  launch(sco: string, learner: string, { standard = '1.2', mode = 'normal', header = 0 } = {}): string {
    return `${this.origin}/player.html?${new URLSearchParams({ sco, learner, standard, mode, header: String(header) })}`;
  }

  /** The answer as the platform's report has it. */
  answerOf(learner: string): string | undefined {
    return joinAnswer(Object.values(this.records[learner] ?? {}))?.text;
  }

  #player(query: URLSearchParams): string {
    const { sco, learner, standard, mode, header } = Object.fromEntries(query);
    const { object, calls, names } = DIALECTS[standard!];
    const [Judge, habit] = standard === '1.2' ? ['Scorm12API', 'changes'] : ['Scorm2004API', 'since-launch'];
    const record = this.records[learner!] ?? {};
    const isClosed = this.reopensForReview && ['completed', 'passed', 'failed'].includes(record[names.status]!);
    const given = { ...record, [names.learner]: learner, [names.mode]: isClosed ? 'review' : mode };
    return page(`<script src="/scorm-again.js"></script>
      <script>
        function store(values) {
          const request = new XMLHttpRequest();
          request.open('POST', '/commit?learner=${learner}', false);
          try {
            request.send(JSON.stringify(values));
          } catch {
            // Moodle falls back to a beacon, whose fate it cannot know.
            navigator.sendBeacon('/commit?learner=${learner}', JSON.stringify(values));
            return true;
          }
          return request.responseText === 'true';
        }
        const judge = new ${Judge}({ logLevel: 5 });
        window.${object} = (${platformRuntime})({ judge, store, ...${inlineJson({ calls, habit, given })} });
      </script>
      <div style="height: ${Number(header)}px"></div>
      <iframe title="Activity" src="${sco}" width="100%" height="500" style="border: 0"></iframe>`);
  }
}

function page(body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>School</title><body style="margin: 0">${body}`;
}

export const test = base.extend<{ school: School }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  school: async ({}, use) => {
    const school = new School();
    await once(school.server.listen(0, '127.0.0.1'), 'listening');
    await use(school);
    school.server.closeAllConnections();
    await once(school.server.close(), 'close');
  },
});
