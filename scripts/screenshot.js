// Makes the docs' pictures of a checked text, a marked answer and its sheet, with the real models.
import { chromium } from '@playwright/test';
import Papa from 'papaparse';
import { preview } from 'vite';
import { SAMPLE_PROMPT, SAMPLES } from '../src/ui/screens/teacher/demo/samples.ts';
import { findChromium } from './chromium.js';
import { ensureBuilt } from './ensure.js';

const press = (page, role, name) => page.getByRole(role, { name }).click();

async function save(page, name, part = page) {
  await page.mouse.move(0, 0);
  await part.screenshot({ path: `docs/${name}.png`, animations: 'disabled' });
}

async function pictureChecking(page) {
  await press(page, 'button', 'Try a sample text');
  await page.getByRole('img', { name: 'Your writing skills' }).waitFor();
  await page.getByRole('link', { name: 'See your draft' }).waitFor();
  await page.getByRole('textbox').locator('.mark-hint', { hasText: 'usefull' }).click();
  await press(page, 'button', 'Show the fix');
  await save(page, 'screenshot');
}

async function pictureMarking(page) {
  const rows = [{ Name: 'Learner 1', Prompt: SAMPLE_PROMPT, Essay: SAMPLES.B1 }];
  await page.goto('#/teacher/mark');
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name: 'City or countryside.csv', mimeType: 'text/csv', buffer: Buffer.from(Papa.unparse(rows)) });
  await press(page, 'button', /^Mark 1 answer/);
  await page.getByLabel('Rubric').selectOption('Cambridge-style (0–5)');
  await press(page, 'link', 'Mark one by one');
  await page.getByRole('list', { name: 'Hints' }).waitFor();
  await page.getByRole('radio').first().focus();
  await page.keyboard.type('4343');
  const comment = page.getByRole('textbox', { name: 'Your comment' });
  await comment.fill('A clear opinion. Check the prepositions after verbs.');
  await comment.blur();
  await page.evaluate('scrollTo(0, 0)');
  await save(page, 'teacher-marking');
  await press(page, 'link', 'Print or give back');
  await save(page, 'teacher-sheet', page.getByRole('article'));
}

ensureBuilt(['site']);
const server = await preview({ preview: { port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const baseURL = server.resolvedUrls.local[0];
  const page = await browser.newPage({ baseURL, viewport: { width: 1280, height: 960 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(90_000);
  await page.goto(baseURL);
  await pictureChecking(page);
  await pictureMarking(page);
} finally {
  await browser.close();
  await server.close();
}
