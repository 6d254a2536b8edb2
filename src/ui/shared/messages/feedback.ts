import type { Factor, LinkPurpose, Strength } from '../../../engine/assessment';
import type { Trait } from '../../../engine/scales';
import { message, translated } from '../language/translated';

const english = {
  title: 'Feedback',
  tabs: { summary: 'Summary', hints: 'Hints', words: 'Words' },
  summary: {
    wentWell: 'What went well',
    effort: 'You wrote a text and checked it. That is a good start.',
    strengths: {
      'advanced-words': message('You used some harder words.', () => ({})),
      'linking-words': message('You used linking words.', () => ({})),
      paragraphs: message('You put your ideas in {count, number} paragraphs.', (count: number) => ({ count })),
      'long-sentences': message('You joined ideas in a long sentence.', () => ({})),
    } satisfies Record<Strength['kind'], (count: number) => string>,
    show: 'Show me',
    next: 'Work on this next',
    places: message('{count, plural, one {# place} other {# places}}', (count: number) => ({ count })),
    morePlaces: message('and {count, number} more', (count: number) => ({ count })),
    seeHints: message('See {count, plural, one {# hint} other {# hints}}', (count: number) => ({ count })),
    task: 'Did you do the task?',
    points: message(
      'We found {covered, number} of the {all, plural, one {# point} other {# points}} in your text.',
      (covered: number, all: number) => ({ covered, all }),
    ),
    otherPoints: 'Look at the task again. Did you write about the other points?',
    noPoints: 'We cannot be sure. Look at the task again. Did you write about each point?',
  },
  highlighted: message('We marked {count, plural, one {# place} other {# places}} in your text.', (count: number) => ({
    count,
  })),
  reasons: {
    title: 'Why this level',
    intro: 'We compared your text with other texts at the same level.',
    raised: 'This raised your level',
    lowered: 'This held your level back',
    average: 'Your text is like most texts at this level.',
    factors: {
      accuracy: {
        raised: 'We found fewer mistakes than usual at this level.',
        lowered: 'There seem to be more mistakes than usual at this level.',
      },
      spelling: {
        raised: 'Your spelling is good for this level.',
        lowered: 'There are more spelling mistakes than usual at this level.',
      },
      vocabulary: {
        raised: 'You use a good range of words for this level.',
        lowered: 'Other texts at this level use a wider range of words.',
      },
      sentences: {
        raised: 'You build your sentences well for this level.',
        lowered: 'Other texts at this level join their ideas in better sentences.',
      },
      phrasing: {
        raised: 'You use some good phrases for this level.',
        lowered: 'Other texts at this level use more natural phrases.',
      },
      development: {
        raised: 'You say more than most writers at this level.',
        lowered: 'Most writers at this level say more about their ideas.',
      },
    } satisfies Record<Factor, { raised: string; lowered: string }>,
  },
  traits: {
    title: 'Your writing skills',
    groups: { organisation: 'Organisation', grammar: 'Grammar', lexis: 'Lexis (words)' },
    names: {
      cohesion: 'Linking ideas',
      conventions: 'Spelling, punctuation',
      syntax: 'Building sentences',
      grammar: 'Correct grammar',
      vocabulary: 'Vocabulary',
      phraseology: 'Natural phrases',
    } satisfies Record<Trait, string>,
    standings: { stronger: 'Stronger', weaker: 'Weaker', even: 'In the middle' },
    strongest: message('Your strongest skill is “{name}”.', (name: string) => ({ name })),
    weakest: message('Try to work on “{name}”.', (name: string) => ({ name })),
    even: 'Your skills are all at about the same level.',
    key: 'This compares your skills with each other. It is not a second level.',
    tooShort: message('Write at least {words, number} words to see your strong and weak skills.', (words: number) => ({
      words,
    })),
    columns: ['Skill', 'Group', 'Score from 1 to 5', 'Likely range', 'For you'],
  },
  vocabulary: {
    intro: 'The colours in your text now show the level of each word.',
    chart: 'Your words by level',
    columns: ['Level', 'Share of your words'],
    advanced: 'Your hardest words',
    noAdvanced: 'Try to use one or two new words in your next draft.',
    overused: 'Words that you use a lot',
    overusedAdvice: 'Can you use a different word in some of these places?',
    times: message('× {count, number}', (count: number) => ({ count })),
    links: 'Linking words',
    linkRange: message(
      'You used {used, number} of the {all, number} kinds of linking words.',
      (used: number, all: number) => ({ used, all }),
    ),
    tryLink: message('Try <q>{example}</q>', (example: string) => ({ example })),
    purposes: {
      adding: { name: 'Adding', example: 'also' },
      contrast: { name: 'Contrast', example: 'however' },
      reason: { name: 'Reason', example: 'because' },
      result: { name: 'Result', example: 'as a result' },
      order: { name: 'Order', example: 'after that' },
      example: { name: 'Example', example: 'for example' },
      condition: { name: 'Condition', example: 'if' },
      summary: { name: 'Summary', example: 'in conclusion' },
    } satisfies Record<LinkPurpose, { name: string; example: string }>,
  },
};

export const feedback = translated('feedback', english, { inEnglish: ['example'] });
