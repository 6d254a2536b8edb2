import './word-changes.css';
import { useMemo, type ReactElement } from 'react';
import { t } from '../language/t';
import { drafts } from '../messages/drafts';
import { wordChanges } from './word-changes';

/** One text with the words that the other removes and adds. */
export function ChangedText({ before, after }: { before: string; after: string }): ReactElement {
  const changes = useMemo(() => wordChanges(before, after), [before, after]);
  return (
    <p className="learner-text word-changes" lang="en" dir="ltr">
      {changes.map(({ kind, text }, index) => {
        if (kind === 'same') return text;
        const Mark = kind === 'added' ? 'ins' : 'del';
        const shown = text.trimEnd();
        return [
          // Most screen readers pass over <ins> and <del> in silence.
          <Mark key={index} data-spoken={t(drafts.compare[kind])}>
            {shown}
          </Mark>,
          text.slice(shown.length),
        ];
      })}
    </p>
  );
}
