import type { ReactElement } from 'react';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { t } from '../../shared/language/t';
import { reader as words } from '../../shared/messages/reader';
import { IS_PORTABLE } from '../../shared/site/is-portable';
import { decisionOf } from './choice';
import { megabytes } from './files';
import type { ChoiceProps } from './ReaderNotice';
import { acceptReader, mayAsk, removeReader, useReader } from './store';

/** Lets a learner change their mind: in Settings and, since a frame has no settings, under its feedback. */
export function ReaderSwitch({ choice, isQuiet }: ChoiceProps & { isQuiet?: boolean }): ReactElement | null {
  const mayGet = useReader((state) => mayAsk(state, choice) && !(isQuiet && state.answer === null));
  const mayRemove = useReader((state) => state.isStored && !IS_PORTABLE && decisionOf(state, choice) !== 'on');
  if (!mayGet && !mayRemove) return null;
  const remove = (): void => void removeReader().then(() => announce(t(words.removed)));
  return (
    <div className="row no-print">
      <Button
        small={isQuiet}
        variant={isQuiet ? 'quiet' : undefined}
        icon={mayGet ? 'download' : 'bin'}
        onClick={mayGet ? acceptReader : remove}
      >
        {mayGet ? t(words.get, { megabytes: megabytes() }) : t(words.remove)}
      </Button>
    </div>
  );
}
