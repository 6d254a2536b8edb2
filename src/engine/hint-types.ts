/** The kinds of error that a teacher would name. The order is that of the encoder's head. */
export const HINT_TYPES = [
  'spelling',
  'punctuation',
  'capitals',
  'article',
  'preposition',
  'verb-tense',
  'verb-form',
  'agreement',
  'noun-number',
  'pronoun',
  'word-form',
  'word-choice',
  'word-order',
  'missing-word',
  'unneeded-word',
  'register',
] as const;

export type HintType = (typeof HINT_TYPES)[number];
