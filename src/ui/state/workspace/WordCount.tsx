import type { ReactElement } from 'react';
import { MAX_WORDS } from '../../../engine/assessment';
import type { WordRange } from '../../../storage/task';
import { Icon } from '../../shared/design/Icon';
import { t } from '../../shared/language/t';
import { write } from '../../shared/messages/write';
import { lengthLabel } from '../../shared/tasks/length';
import { useTutor } from '../document/context';

const words = write.count;

function Verdict({ count, ...range }: { count: number } & WordRange): ReactElement {
  const { min, max = MAX_WORDS, about } = range;
  if (count < min) return <span className="badge neutral">{t(words.under, { count: min - count })}</span>;
  // "About 100 words" is no limit, so no number of words is too many.
  if (count > max && about !== undefined) return <span className="badge neutral">{lengthLabel(range)}</span>;
  if (count > max) return <span className="badge warning">{t(words.over, { count: count - max })}</span>;
  return (
    <span className="badge success">
      <Icon name="check" /> {t(words.within)}
    </span>
  );
}

export function WordCount(): ReactElement {
  const count = useTutor((state) => state.wordCount);
  const range = useTutor((state) => state.task?.words) ?? (count > MAX_WORDS ? { min: 0, max: MAX_WORDS } : null);
  return (
    <p className="word-count row">
      <strong>{t(words.words, { count })}</strong> {range && <Verdict count={count} {...range} />}
    </p>
  );
}
