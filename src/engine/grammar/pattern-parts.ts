// Parts of patterns that the rules and the other users of the grammar share.
import { anyOf } from './word-lists';

/** What may stand between a determiner and its noun. */
export const MODIFIERS =
  '(very? @adjective|@superlative|@comparative|@nationality|@number|first|last|next|other|own|best|@owner)*';
export const NOUN_PHRASE = `(@determiner|@owner ${MODIFIERS} @noun&!@plural? @noun / @name+)`;
export const SUBJECT = `(@subject|@somebody|@something|this / ${NOUN_PHRASE} / @adjective? @plural)`;
export const OBJECT = `(@object|@somebody|@something|this|that / ${NOUN_PHRASE} / @adjective? @noun&!@plural? @noun)`;
/** A subject that is surely a person. */
export const SOMEONE = `(@subject|@somebody&!it / @determiner ${MODIFIERS} @person / @first-name&@capital / people|children)`;
export const ADVERB = '!well&@frequency|@adverb';
export const PAST_TIME = `(time: yesterday / last @time|@month / (a few? / an|@number|many|some) @periods|@period ago)`;

const OPENER = anyOf(`however unfortunately fortunately also finally firstly secondly so then now today nowadays
  sometimes usually often maybe perhaps actually yesterday well yes no course opinion example fact hand`);
const REPORTS = 'think|thinks|thought|hope|believe|know|sure|said|says|guess|feel';
/** What comes just before a clause's subject. */
export const START = `(@start / ^ and|so / , and|so / ^ ${OPENER} / ${OPENER}|@time|@year|@month|@place , / ${REPORTS} that / i think|hope|guess / ^ every|last|next @time)`;
/** Words that cannot begin a new clause: a run of them keeps a pattern inside one. */
const IN_CLAUSE = `@word&!@linker|@wh|that|i|he|she|we|they|@subject-be|@be|@have|@modal|@do|since|until|as|than|before|after`;
export const REST_OF_CLAUSE = `${IN_CLAUSE}*`;
/** Anything short of the sentence's end. */
export const ANYTHING = '_* _* _*';
/** A noun phrase ends before these. */
export const AFTER_NOUN =
  '@end|@preposition|@linker|@wh|@be|@subject|@somewhere|@determiner|that|yesterday|today|tomorrow|now|last|next';
export const AUXILIARY = '@be|@have|@do|@modal';
export const AMOUNT =
  '(about|over|almost|nearly|around / more than)? (@number / a few / a couple of / many|several|some)';

/** In "The childrens plays in the park", the word after the mistake could be a noun, but is the verb. */
export const PLURAL_WITH_S_AS_SUBJECT = `${START} @determiner|@possessive? [childrens|mens|womens] ~play|~work|~walk|~run|~go|~swim|~dance|~sleep|~talk|~like|~love|~need|~watch|~help|~drink|~visit|~study|live&!@ing @preposition|@determiner|@possessive|@end`;
