/**
 * The catalogue is this folder: one file a section, so that a screen downloads only its own words.
 * A message that holds a value is a function, so that the compiler checks every key and argument.
 */
export type Message = string | ((...values: never[]) => string) | readonly Message[] | Section;

export interface Section {
  readonly [key: string]: Message;
}

/** "1 word", "1,200 words". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
