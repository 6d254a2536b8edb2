// Jobs about the whole text: its task, its parts and its style.
import { asksFor } from '../outline/asked-parts';
import { gapsIn, type Gap } from '../outline/gaps';
import type { Part } from '../outline/parts';
import { contains, spanOf, type Span } from '../text/span';
import { countWords } from '../text/tokens';
import { rankOf } from './advice-jobs';
import { MOST_PLACES } from './hint-jobs';
import { FLAG_REASONS, JOB_FLAGS, keyAt, LONG_ENOUGH, type Job, type Material, type Rank, type TaskPoint } from './job';

type Quoted = Pick<Job, 'places' | 'landmark'>;

const MOST_QUOTED = 3;
/** A text without one of these has not done its task. */
const TASK_PARTS: Part[] = ['position', 'recommendation', 'suggestion', 'overview', 'figure'];
const OPENING_PARTS: Part[] = ['purpose', 'overview'];

function rankOfGap({ part, about, isMinor }: Gap): Rank {
  if (isMinor) return 'style';
  return TASK_PARTS.includes(part) && !about ? 'task' : 'organisation';
}

/** `prose` are the sentences that are worth quoting. */
export function textJobs(material: Material, prose: Span[]): Job[] {
  const { text, flags = [], openPoints = [], figures = [], uncredited = [], outline, advice = [] } = material;
  function quoting(places: Span[], landmark: 'start' | 'end'): Quoted {
    if (places.length > 0) return { places: places.slice(0, MOST_PLACES).map(spanOf) };
    const sentence = (prose.length > 0 ? prose : material.sentences).at(landmark === 'start' ? 0 : -1);
    return { places: sentence ? [spanOf(sentence)] : [], landmark };
  }

  const phrases = advice.find(({ note }) => note === 'stock-phrases')?.places ?? [];
  const stock = prose.filter((sentence) => phrases.some((phrase) => contains(sentence, phrase)));
  const ofFlags = JOB_FLAGS.filter((flag) => flags.includes(flag)).map((flag): Job => {
    const own = flag === 'thin' ? stock : uncredited.filter(({ reason }) => reason === FLAG_REASONS[flag]);
    return { kind: 'flag', flag, key: flag, rank: 'task', ...quoting(own.slice(0, MOST_QUOTED), 'start') };
  });
  const gaps = outline ? gapsIn(outline) : [];
  const isGap = ({ words }: TaskPoint): boolean => gaps.some(({ part, isMinor }) => !isMinor && asksFor(words, part));
  const ofPoints = openPoints
    .filter((point) => !isGap(point))
    .map((point): Job => ({
      kind: 'point',
      point,
      key: `point ${point.index}`,
      rank: 'task',
      ...quoting([], 'end'),
    }));
  const unfound = figures.filter(({ isInChart }) => !isInChart);
  const ofFigures: Job[] =
    unfound.length > 0 ? [{ kind: 'figures', key: 'figures', rank: 'task', ...quoting(unfound, 'start') }] : [];
  const [words, fewest] = [countWords(text), material.fewestWords ?? 0];
  const ofLength: Job[] =
    words < LONG_ENOUGH * fewest
      ? [{ kind: 'length', words, fewest, key: 'length', rank: 'task', ...quoting([], 'end') }]
      : [];
  // Wrong figures are to be mended, and more are not needed.
  const ofGaps = gaps
    .filter(({ part }) => part !== 'figure' || unfound.length === 0)
    .map((gap): Job => ({
      kind: 'gap',
      part: gap.part,
      key: gap.about ? keyAt(`gap ${gap.part}`, text, gap.about) : `gap ${gap.part}`,
      rank: rankOfGap(gap),
      ...quoting(gap.about ? [gap.about] : [], OPENING_PARTS.includes(gap.part) ? 'start' : 'end'),
    }));
  const ofAdvice = advice.map((each): Job => ({
    kind: 'advice',
    advice: each,
    key: `advice ${each.note}`,
    rank: rankOf(each),
    ...quoting(each.places, 'start'),
  }));

  // Until a text is about its task, there is no use in mending its parts.
  if (flags.includes('off-topic') || flags.includes('thin')) return ofFlags;
  const isPosition = (job: Job): boolean => job.kind === 'gap' && job.part === 'position';
  const [ofPosition, ofOtherGaps] = [ofGaps.filter(isPosition), ofGaps.filter((job) => !isPosition(job))];
  return [...ofFlags, ...ofPosition, ...ofLength, ...ofFigures, ...ofPoints, ...ofAdvice, ...ofOtherGaps];
}
