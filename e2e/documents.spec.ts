import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { textFile } from '../src/classroom/testing/files';
import { button, choose } from './support/teacher';

const TEXT =
  'My town is small, but it has a very old castle on the hill. On the 3rd of May a great many people come by the slow train from London to see it. I like it best in winter, when the streets are quiet and the lights are on.';

test('the page and the single file read a PDF that the browser printed, RTF and Markdown', async ({
  page,
  context,
}) => {
  const body = TEXT.replace('3rd', '3<sup>rd</sup>').replace('very', '<span style="opacity: 0">truly</span> very');
  await page.setContent(`<p style="columns: 2; font-size: 16pt">${body}</p>`);
  const bytes = await page.pdf({ format: 'A4', margin: { top: '1in', left: '1in', right: '1in' } });
  async function expectRead(desk: Page) {
    await choose(desk.getByLabel('Choose files'), [
      { name: 'Dan Cole.pdf', bytes: bytes.subarray(0, -300) },
      { name: 'Ana Ruiz.pdf', bytes },
      textFile('Wei Li.txt', "{\\rtf1\\ansi I don\\'92t like castles.}"),
      textFile('Omar Said.md', '---\ntitle: Town\n---\nI **like** trains.'),
    ]);
    const cells = desk.getByRole('region', { name: 'What we found' }).first().getByRole('cell');
    await expect(cells).toHaveCount(3);
    expect((await cells.allTextContents()).sort()).toEqual(['I don’t like castles.', 'I like trains.', TEXT]);
    await expect(desk.getByRole('alert')).toContainText('Dan Cole.pdf: The file is damaged');
  }

  const asked: string[] = [];
  context.on('request', (request) => asked.push(request.url()));
  await page.goto('#/write');
  await button(page, 'Redraft in one file').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download redraft.html').click(),
  ]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  expect(asked.filter((url) => url.includes('pdf-worker'))).toEqual([]);

  await page.keyboard.press('Escape');
  await page.goto('#/teacher/mark');
  await expectRead(page);

  await context.setOffline(true);
  await page.goto(`${pathToFileURL(path).href}#/teacher/mark`);
  await expectRead(page);
});
