import { useState, type ReactElement } from 'react';
import { Button } from '../../../shared/design/Button';
import { ConfirmDialog } from '../../../shared/design/Dialog';
import { t } from '../../../shared/language/t';
import { write } from '../../../shared/messages/write';
import { useDocument } from '../../document/context';
import { endExam } from '../../document/transitions';
import { TimeLeft } from './TimeLeft';

const words = write.exam;

export function ExamClock({ endsAt }: { endsAt: number }): ReactElement {
  const document = useDocument();
  const [isConfirming, setConfirming] = useState(false);
  return (
    <>
      <TimeLeft endsAt={endsAt} />
      <Button variant="primary" onClick={() => setConfirming(true)}>
        {t(words.finish)}
      </Button>
      {isConfirming && (
        <ConfirmDialog
          title={t(words.finish)}
          action={t(words.finishNow)}
          onConfirm={() => document.act(endExam, Date.now())}
          onClose={() => setConfirming(false)}
        >
          {t(words.confirm)}
        </ConfirmDialog>
      )}
    </>
  );
}
