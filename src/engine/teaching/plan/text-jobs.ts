// Jobs about the whole text: its task, its parts and its style.
import { gapsIn } from '../../outline/gaps';
import type { Part } from '../../outline/parts';
import { spanOf, type Span } from '../../text/span';
import { countWords } from '../../text/tokens';
import type { Advice } from '../advice/advice';
import { MOST_PLACES } from './hint-jobs';
import { FLAG_REASONS, JOB_FLAGS, keyAt, LONG_ENOUGH, type Job, type Material, type Rank } from './job';

type Quoted = Pick<Job, 'places' | 'landmark'>;

const MOST_QUOTED = 3;
/** A text without one of these has not done its task. */
const TASK_PARTS: Part[] = ['position', 'purpose', 'recommendation', 'suggestion', 'overview', 'figure', 'request'];
const OPENING_PARTS: Part[] = ['purpose', 'overview'];
const ADVICE_RANKS: Record<Advice['type'], Rank> = {
  genre: 'organisation',
  register: 'rule',
  vocabulary: 'style',
  style: 'style',
};

/** `prose` are the sentences that are worth quoting. */
export function textJobs(material: Material, prose: Span[]): Job[] {
  const { text, flags = [], openPoints = [], figures = [], uncredited = [], outline, advice = [] } = material;
  function quoting(places: Span[], landmark: 'start' | 'end'): Quoted {
    if (places.length > 0) return { places: places.slice(0, MOST_PLACES).map(spanOf) };
    const sentence = (prose.length > 0 ? prose : material.sentences).at(landmark === 'start' ? 0 : -1);
    return { places: sentence ? [spanOf(sentence)] : [], landmark };
  }

  const ofFlags = JOB_FLAGS.filter((flag) => flags.includes(flag)).map((flag): Job => {
    const own = uncredited.filter(({ reason }) => reason === FLAG_REASONS[flag]).slice(0, MOST_QUOTED);
    return { kind: 'flag', flag, key: flag, rank: 'task', ...quoting(own, 'start') };
  });
  const ofPoints = openPoints.map((point): Job => ({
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
  const ofGaps = (outline ? gapsIn(outline) : []).map(({ part, about }): Job => ({
    kind: 'gap',
    part,
    key: about ? keyAt(`gap ${part}`, text, about) : `gap ${part}`,
    rank: TASK_PARTS.includes(part) ? 'task' : 'organisation',
    ...quoting(about ? [about] : [], OPENING_PARTS.includes(part) ? 'start' : 'end'),
  }));
  const ofAdvice = advice.map((each): Job => ({
    kind: 'advice',
    advice: each,
    key: `advice ${each.note}`,
    rank: ADVICE_RANKS[each.type],
    ...quoting(each.places, 'start'),
  }));

  // Until a text is about its task, there is no use in mending its parts.
  if (flags.includes('off-topic') || flags.includes('thin')) return ofFlags;
  const isPosition = (job: Job): boolean => job.kind === 'gap' && job.part === 'position';
  const [ofPosition, ofOtherGaps] = [ofGaps.filter(isPosition), ofGaps.filter((job) => !isPosition(job))];
  return [...ofFlags, ...ofLength, ...ofFigures, ...ofPosition, ...ofPoints, ...ofAdvice, ...ofOtherGaps];
}
