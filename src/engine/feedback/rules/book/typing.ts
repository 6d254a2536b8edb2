import { inVariety } from '../../../lexicon/varieties';
import { capitalise, startsLower, withCapitalsOf } from '../../../text/casing';
import { replacing } from '../retyping';
import type { TypingRule } from '../rule';

const MARK = /^[.,!?;:]$/;

export const TYPING: TypingRule[] = [
  {
    // One rule for all of a mark's spacing, so that "word ,word" is one hint and not two.
    id: 'space-after-mark',
    type: 'punctuation',
    point: 'spaces',
    check({ token, previous, next }, { text }) {
      if (!MARK.test(token.text) || !previous || previous.kind === 'symbol' || MARK.test(previous.text)) return;
      if (previous.text === '"' && previous.gapBefore === 'space') return;
      if (text.slice(token.start, token.end) !== token.text) return;
      const lacksSpace =
        next?.gapBefore === 'none' && next.kind === 'word' && !(token.text === ':' && next.text.length === 1);
      if (!lacksSpace) return;
      return {
        start: token.gapBefore === 'space' ? previous.end : token.start,
        end: token.end,
        action: 'add-space',
        replacement: `${token.text} `,
      };
    },
    becomes: ['We ate[, → , ]then we left.', 'We ate[ , → , ]then we left.'],
    silent: ['It costs 3.50 at 5:30.', 'It was fun :D'],
  },
  {
    id: 'space-before-mark',
    type: 'punctuation',
    point: 'spaces',
    check({ token, previous, next }) {
      const standsAlone = MARK.test(token.text) && token.gapBefore === 'space' && next?.gapBefore !== 'none';
      if (!standsAlone || (previous?.kind !== 'word' && previous?.kind !== 'number')) return;
      return { start: previous.end, end: token.end, action: 'remove-space', replacement: token.text };
    },
    becomes: ['Are you coming[ ? → ?]'],
    silent: ['I wonder . . . is it true?'],
  },
  {
    id: 'space-at-bracket',
    type: 'punctuation',
    point: 'spaces',
    check({ token, previous, next, tokens, slot }, { text }) {
      if (text.slice(token.start, token.end) !== token.text || !previous) return;
      if (token.text === '(' && next?.kind === 'word' && tokens.some((other, at) => at > slot && other.text === ')')) {
        // "friend(s)" and "f(x)" are right.
        const lacksSpace =
          token.gapBefore === 'none' &&
          previous.kind === 'word' &&
          previous.text.length > 1 &&
          (next.text.length > 3 || tokens[slot + 2]?.text !== ')');
        if (!lacksSpace && next.gapBefore !== 'space') return;
        return {
          start: token.start,
          end: next.start,
          action: lacksSpace ? 'add-space' : 'remove-space',
          replacement: lacksSpace ? ' (' : '(',
        };
      }
      if (
        token.text !== ')' ||
        previous.kind !== 'word' ||
        !tokens.some((other, at) => at < slot && other.text === '(')
      )
        return;
      const lacksSpace = next?.kind === 'word' && next.gapBefore === 'none' && tokens[slot - 2]?.text !== '(';
      if (!lacksSpace && token.gapBefore !== 'space') return;
      return {
        start: previous.end,
        end: token.end,
        action: lacksSpace ? 'add-space' : 'remove-space',
        replacement: lacksSpace ? ') ' : ')',
      };
    },
    becomes: ['My aunt [(  → (]a nurse[ ) → )] came.', 'My aunt[( →  (]a nurse[) → ) ]came.'],
    silent: ['Bring your friend(s) and (re)start f(x).', 'It was fun :) See you.'],
  },
  {
    id: 'capital-i',
    type: 'capitals',
    point: 'capital-i',
    check: ({ token, previous, next, isNotation }, { text }) =>
      !isNotation && /^i('(m|ve|d|ll))?$/.test(token.text) && !(next?.text === ')' && previous?.kind === 'punctuation')
        ? replacing(token, capitalise(text.slice(token.start, token.end)))
        : undefined,
    becomes: ['Then [i → I] left.'],
    silent: ['You may (i) stay or (ii) go.'],
  },
  {
    id: 'capital-first',
    type: 'capitals',
    point: 'capital-start',
    check({ token, opensSentence, isNotation }, { text, lexicon }) {
      const isPlainWord =
        !(isNotation && token.text.length === 1) &&
        token.kind === 'word' &&
        !/\p{Lu}/u.test(token.text) &&
        lexicon.find(token.text);
      if (opensSentence && isPlainWord) return replacing(token, capitalise(text.slice(token.start, token.end)));
    },
    becomes: ['It rained. [we → We] stayed in.'],
    silent: ['Bring these things.\na) warm clothes\nb) a torch', 'It was 3 ft. long.'],
  },
  {
    // It speaks only when one spelling has been chosen, which hints.test.ts tries.
    id: 'chosen-spelling',
    type: 'spelling',
    point: null,
    check({ token, opensSentence }, { variety, lexicon, ownWords }) {
      if (variety === 'both' || ownWords.has(token.text.toLowerCase())) return;
      if (!opensSentence && !startsLower(token.text)) return;
      const wanted = inVariety(variety, token.text, lexicon);
      return wanted === token.text ? undefined : replacing(token, withCapitalsOf(token.text, wanted));
    },
    becomes: [],
    silent: ['My favourite color is grey.'],
  },
];
