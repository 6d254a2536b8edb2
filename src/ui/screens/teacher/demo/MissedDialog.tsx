import { useState, type ReactElement } from 'react';
import type { Remark } from '../../../../classroom/edits';
import type { Span } from '../../../../engine/text/span';
import { Dialog } from '../../../shared/design/Dialog';
import { textOf } from '../../../shared/feedback/context';
import { t } from '../../../shared/language/t';
import { demo } from '../../../shared/messages/demo';
import { PickableText } from '../answer/PickableText';
import { RemarkForm } from '../answer/RemarkForm';
import type { Line } from './showing';

const NO_MARKS: Span[] = [];

interface MissedDialogProps {
  line: Line;
  hide(text: string): string;
  onMark(remark: Remark): void;
  onClose(): void;
}

/** Marks an error that has no hint. Its fix can wait for the class. */
export function MissedDialog({ line, hide, onMark, onClose }: MissedDialogProps): ReactElement {
  const [picked, setPicked] = useState<Span>();
  const { text } = line.source;
  const { start, end } = picked ?? { start: 0, end: line.end - line.start };
  return (
    <Dialog wide title={t(demo.projector.missed)} onClose={onClose}>
      <p className="muted">{t(demo.correction.pick)}</p>
      <PickableText
        label={t(demo.correction.sentence)}
        text={textOf(hide(text), line)}
        marks={NO_MARKS}
        lit={picked}
        onPick={setPicked}
      />
      {/* It is there from the start, or the dialog would grow and move the words from under a dragging pointer. */}
      <fieldset className="bare-fieldset" disabled={!picked}>
        <RemarkForm
          mayBeBare
          text={text}
          remark={{ start: line.start + start, end: line.start + end, type: null, fix: null }}
          hide={hide}
          onSave={onMark}
        />
      </fieldset>
    </Dialog>
  );
}
