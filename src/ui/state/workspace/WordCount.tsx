import type { ReactElement } from 'react';
import { MAX_WORDS } from '../../../engine/assessment';
import type { WordRange } from '../../../storage/task';
import { Icon } from '../../shared/design/Icon';
import { t } from '../../shared/language/t';
import { write } from '../../shared/messages/write';
import { useTutor } from '../document/context';

const words = write.count;

function Verdict({ count, min, max = MAX_WORDS }: { count: number } & WordRange): ReactElement {
  if (count < min) return <span className="badge neutral">{t(words.under, { count: min - count })}</span>;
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
