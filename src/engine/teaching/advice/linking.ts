import { Pattern } from '../../grammar/pattern';
import { placeOf, type Advice, type AdvicePlace } from './advice';
import { find, type Found, type LabelledSentence } from './places';

const SHORTEST_RUN = 4;
/** A conclusion is early with this many sentences, in later paragraphs, still to come. */
const SENTENCES_AFTER_CONCLUSION = 4;

const ADDING = 'moreover|furthermore|additionally|besides / in addition / what is more';
const CONTRAST = 'however|nevertheless|nonetheless / on the other hand / in contrast';
const RESULT = 'therefore|thus|hence|consequently / as a result';
const SUMMARY = 'in conclusion|summary / to sum up / to conclude / all in all';
const ORDER = 'first of all / firstly|secondly|thirdly|lastly|finally';
const EXAMPLE = 'for example|instance';
const ANY = [ADDING, CONTRAST, RESULT, SUMMARY, ORDER, EXAMPLE].join(' / ');

/** Two that do one job, or two of any kind before a sentence has begun. */
const STACKED = new Pattern(
  `^ [(but|yet ,? (${CONTRAST}) / so ,? (${RESULT}) / and|also|plus ,? (${ADDING}) / (${ADDING}) ,? also / (${ANY}) ,? (${ANY}))] !to|of`,
);
const OPENING_LINK = new Pattern(`^ [(${ANY} / also)] !to|of`);
const TIME_LINK = new Pattern('^ [at first|last] !sight|glance|but');
const LISTS = new Pattern('^ [(secondly|thirdly|firstly / second|third , / first of all / at second)]');
const PAST = new Pattern("[@past|was|were|had|did|didn't|wasn't|couldn't]");
const CONTRARY = new Pattern('^ [on the contrary] !to|of');
const DENIAL = new Pattern(
  '[@negative|no|nobody|nothing|none|neither|hardly|few|disagree|wrong|~think|~believe|~say|~claim]',
);
const CONCLUSION = new Pattern(`^ [(${SUMMARY})]`);
const ONE_HAND = new Pattern('[on the? one hand]');
const OTHER_SIDE = new Pattern('[other|another|however|but|nevertheless|contrast|although|whereas|yet|contrary]');
const FALSE_CONTRAST = new Pattern('^ [on the other hand] ,? another|also|moreover|furthermore');

type Note = Extract<Advice['note'], `${string}-link` | `${string}-links`>;

function longestRun(sentences: LabelledSentence[]): Found[] {
  let [run, longest]: [Found[], Found[]] = [[], []];
  for (const sentence of sentences) {
    const [link] = find([sentence], OPENING_LINK);
    run = link ? [...(run[0]?.sentence.paragraph === sentence.paragraph ? run : []), link] : [];
    if (run.length > longest.length) longest = run;
  }
  return longest.length >= SHORTEST_RUN ? longest : [];
}

/** Linking words that are piled up, or that may not do the job meant. The meaning decides, so each note is a question. */
export function linkingPlaces(all: LabelledSentence[]): [Note, AdvicePlace[]][] {
  const sentences = all.filter(({ isLabel }) => !isLabel);
  const has = (among: LabelledSentence[], pattern: Pattern): boolean => find(among, pattern).length > 0;
  const after = ({ sentence }: Found): LabelledSentence[] => sentences.slice(sentences.indexOf(sentence) + 1);
  const before = ({ sentence }: Found): LabelledSentence[] => sentences.slice(0, sentences.indexOf(sentence)).slice(-1);
  const isEarly = (found: Found): boolean =>
    after(found).filter(({ paragraph }) => paragraph > found.sentence.paragraph).length >= SENTENCES_AFTER_CONCLUSION;
  const found: [Note, Found[]][] = [
    ['stacked-links', find(sentences, STACKED)],
    [
      'time-link',
      has(sentences, LISTS) ? find(sentences, TIME_LINK).filter((each) => !has([each.sentence], PAST)) : [],
    ],
    ['contrary-link', find(sentences, CONTRARY).filter((each) => !has(before(each), DENIAL))],
    ['contrast-link', find(sentences, FALSE_CONTRAST)],
    ['lone-link', find(sentences, ONE_HAND).filter((each) => !has([each.sentence, ...after(each)], OTHER_SIDE))],
    ['early-link', find(sentences, CONCLUSION).filter(isEarly)],
    ['many-links', longestRun(sentences)],
  ];
  return found.map(([note, places]) => [note, places.map((each) => placeOf(each))]);
}
