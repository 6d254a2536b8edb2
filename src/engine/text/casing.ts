export function startsUpper(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

export function startsLower(word: string): boolean {
  return /^\p{Ll}/u.test(word);
}

export function isAllCapitals(word: string): boolean {
  return !/\p{Ll}/u.test(word) && /\p{Lu}.*\p{Lu}/u.test(word.slice(0, 40));
}

export function capitalise(word: string): string {
  return word.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export function uncapitalise(word: string): string {
  return word.replace(/^\p{Lu}/u, (letter) => letter.toLowerCase());
}

/** Gives `word` the capitals of `model`, without taking away any of its own. */
export function withCapitalsOf(model: string, word: string): string {
  if (isAllCapitals(model)) return word.toUpperCase();
  return startsUpper(model) ? capitalise(word) : word;
}

/** Whether a sentence is written all in capitals. */
export function isShouted(words: string[]): boolean {
  return words.some(isAllCapitals) && !words.some((word) => /\p{Ll}{2}/u.test(word.replace(/^\d+/, '').slice(0, 3)));
}
