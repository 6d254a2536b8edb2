export function oneOf(words: string, flags = ''): RegExp {
  return new RegExp(`^(${words.trim().split(/\s+/).join('|')})$`, flags);
}

export const NEVER_ENDS_A_LINE = oneOf(
  String.raw`a an the of and or but my your our their because than mr\.? mrs\.?`,
  'i',
);
export const SELDOM_ENDS_A_LINE =
  oneOf(`in on at to from with for by about near into like as that if when while where which who
  so since until before after although is are was were am his every next last called think thinks thought says said hope`);

export const leadsOn = (word: string): boolean => NEVER_ENDS_A_LINE.test(word) || SELDOM_ENDS_A_LINE.test(word);
