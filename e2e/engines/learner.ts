import { expect } from '@playwright/test';
import type { Driver } from './drivers';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const EDITOR = '[aria-label="Your answer"]';
const FIND = `const [selector, text] = arguments;
  const found = [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text));
  found?.scrollIntoView({ block: 'center' });
  return found ?? null;`;

/** What a learner does and sees, with real clicks and keys. */
export class Learner {
  constructor(private readonly driver: Driver) {}

  run(script: string, ...args: unknown[]) {
    return this.driver.send('run', { script, args });
  }

  textsOf(selector: string) {
    return this.run('return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)', selector);
  }

  async sees(selector: string, text: string | RegExp): Promise<void> {
    await expect.poll(async () => String(await this.textsOf(selector))).toMatch(text);
  }

  async #find(selector: string, text = ''): Promise<string> {
    const found = await this.run(FIND, selector, text);
    if (!found) throw new Error(`No ${selector} with "${text}" in: ${await this.textsOf('#root')}`);
    return found[ELEMENT];
  }

  async press(text: string, selector = 'button'): Promise<void> {
    await expect(async () => this.driver.send('click', { id: await this.#find(selector, text) })).toPass({
      timeout: 45_000,
    });
  }

  async write(text: string): Promise<void> {
    await this.press('', EDITOR);
    await this.driver.send('type', { id: await this.#find(EDITOR), text });
    await this.hasText(text);
  }

  /** In the single file, before any work is stored. */
  async choosePassphrase(): Promise<void> {
    await this.press('Choose a passphrase');
    await this.#typePassphrase('first', 'second');
    await this.press('Lock and save');
    await this.sees('main', 'not in the file');
  }

  async unlock(): Promise<void> {
    await this.#typePassphrase('first');
    await this.press('Open my work');
  }

  async #typePassphrase(...fields: string[]): Promise<void> {
    for (const name of fields) {
      await this.press('', `[name=${name}]`);
      await this.driver.send('type', { id: await this.#find(`[name=${name}]`), text: 'green tea kettle' });
    }
  }

  hasText(text: string): Promise<void> {
    return this.sees(EDITOR, text);
  }

  async check(): Promise<void> {
    await this.press('Check');
    await this.sees('.level-result', /[ABC][12]/);
  }

  async fix(wrong: string, right: string): Promise<void> {
    await this.press(wrong, '.mark-hint');
    await this.press('Show the fix', '[role=dialog] button');
    await this.press(right, '[role=dialog] button');
    await this.hasText(right);
  }
}
