import type { HintAction, HintPoint } from '../assessment-parts';
import type { Diagnosis } from '../encoder/reading';
import type { Background } from '../features/background';
import type { Tagger } from '../grammar/tags';
import type { Lexicon, Variety } from '../lexicon/lexicon';
import type { Speller } from '../lexicon/speller';
import type { Span } from '../text/span';
import type { Calibration, Evidence } from './calibration';
import type { HintType } from '../hint-types';
import type { Risk } from './meaning';
import type { Overview } from './overview';
import type { Sources, JudgedSentence } from './verdict';

/** What every step of the feedback may need to know. */
export interface Context {
  text: string;
  lexicon: Lexicon;
  speller: Speller;
  calibration: Calibration;
  /** Absent until the scoring models have come. */
  phrases?: Background;
  /** Real words that the dictionary leaves out, since a learner seldom means them. */
  rareWords?: Background;
  overview: Overview;
  variety: Variety;
  /** The spelling that suggestions use: the chosen one, or else the one that the text mostly uses. */
  leaning: Variety;
  /** Normalised and lower-case. */
  ownWords: Set<string>;
  /** Training passes one that keeps its tags on disk. */
  tagger?: Tagger;
}

/** What a word that the dictionary lacks is: a name or term, a certain misspelling, or one that the encoder must judge. */
export type NonWordKind = 'name' | 'misspelt' | 'unclear';

/** The encoder's prediction for one place once the sentence's surest fixes are made. */
export interface SecondOpinion {
  error: number;
  diagnosis: Diagnosis | null;
  /** The reader's own share of `error`, where it is reading. */
  readersError?: number;
  /** Where one of those fixes changed this place: the words that it put there. */
  replacement?: string[];
}

/** A candidate error: a token, or the sentence's end, that a model or the dictionary has flagged. */
export interface Detection {
  slot: number;
  confidence: number;
  type: HintType;
  /** The likeliest edit. */
  edit: string;
  diagnosis: Diagnosis;
  /** With the reader: each model's own diagnosis at first sight. */
  sources?: Sources<Diagnosis | null>;
  nonWordKind: NonWordKind | undefined;
  hasNearWord: boolean;
  /** The dictionary lacks the word, but it is a real one. */
  isRare: boolean;
  again: SecondOpinion | undefined;
  /** The features behind its confidence. Calibration trains on them. */
  evidence?: Evidence;
}

/** A sentence's tokens from `from` up to `to` become `words`. */
export interface Rewrite {
  from: number;
  to: number;
  words: string[];
}

export interface Fix {
  /** Takes the place of the finding's span, or of its own until the finding has moved to its best fix. */
  replacement: string;
  place?: Span & { action: HintAction };
  chance: number;
  /** A rule's fix has none. */
  risk?: Risk;
  /** With the reader: the chance that each model alone gives it. */
  votes?: Sources<number>;
  /** The same change in tokens, for the encoder to try out. A fix of spacing has none. */
  rewrite?: Rewrite;
  /** The features behind its chance, once it has been tried. */
  evidence?: Evidence;
}

/** A hint before its fixes have been chosen. */
export interface Finding extends Span {
  type: HintType;
  action: HintAction;
  confidence: number;
  fixes: Fix[];
  /** The detections that it was made from. A rule's finding has none. */
  detections?: Detection[];
  isNonWord?: boolean;
  /** The id of the rule that found it. */
  rule?: string;
  /** The teaching point that the rule names, with all the words that it captured. */
  point?: HintPoint;
  /** The words on which that rule relies. No other fix may change them. */
  grounds?: Span[];
  /** The rule gives way if the encoder would change the tense here. */
  defers?: boolean;
}

/** A place that a model flagged, and the stage that took its hint away. */
export interface Withheld extends Span {
  by: string;
  reason: string;
}

/** What was found in one sentence, and the context, with its calibration, in which to judge that. */
export interface Checked {
  sentence: JudgedSentence;
  detections: Detection[];
  findings: Finding[];
  withheld: Withheld[];
  context: Context;
}
