import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { isAnswered, needsMarking } from '../../../../classroom/class-set';
import { isMarkedByTeacher } from '../../../../classroom/edited-answer';
import type { Work } from '../../../../classroom/work';
import { Button } from '../../../shared/design/Button';
import { ConfirmDialog } from '../../../shared/design/Dialog';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { workName, type ClassView } from '../marking/view';
import { deskLink, titleOf } from '../desk/desk';
import { DeskPage } from '../desk/parts';
import { feedbackOf } from './feedback';
import { FeedbackLinks } from './FeedbackLinks';
import { FeedbackSheet } from './FeedbackSheet';
import { downloadFeedback } from './files';
import { Focus } from './Focus';

const words = classSet.sheet;
const MOST_NAMED = 12;

type Way = 'print' | 'word' | 'redraft';

function Unready({ byUs, byYou }: { byUs: Work[]; byYou: Work[] }): ReactElement {
  const line = (works: Work[], message: typeof words.byUs | typeof words.byYou): ReactElement | false =>
    works.length > 0 && (
      <p>
        {t(message, { count: works.length })}{' '}
        {works.length <= MOST_NAMED && <span className="muted">{works.map((work) => workName(work)).join(' · ')}</span>}
      </p>
    );
  return (
    <>
      {line(byUs, words.byUs)}
      {line(byYou, words.byYou)}
    </>
  );
}

/** Feedback for the whole set, or for `only` one answer: as links, on paper, as Word files or as Redraft files. */
export default function SheetsPage({
  view: { set, works: all },
  only,
}: {
  view: ClassView;
  only?: Work;
}): ReactElement {
  const works = (only ? [only] : all).filter(({ answer }) => isAnswered(answer));
  const [asked, setAsked] = useState<Way>();
  const byUs = works.filter(({ answer }) => needsMarking(answer));
  const byYou = works.filter(({ answer }) => !isMarkedByTeacher(answer));
  const unready = byUs.length + byYou.length > 0 && <Unready byUs={byUs} byYou={byYou} />;

  function give(way: Way): void {
    // The dialog must be gone before the page is printed.
    flushSync(() => setAsked(undefined));
    if (way === 'print') return print();
    const feedback = works.map((work) => feedbackOf(set, work));
    downloadFeedback(way, titleOf(set), feedback);
  }
  const ask = unready ? setAsked : give;

  return (
    <DeskPage
      narrow
      printsPaper
      title={t(classSet.sheets)}
      lead={only ? undefined : t(words.lead)}
      back={{ href: deskLink('class', set.id, ...(only ? [only.answer.id] : [])), label: titleOf(set) }}
    >
      <Focus set={set} answers={all.map(({ answer }) => answer).filter(isAnswered)} />
      <div className="card stack no-print">
        <div className="row">
          <Button variant="primary" icon="print" onClick={() => ask('print')}>
            {t(words.print)}
          </Button>
          <Button icon="download" onClick={() => ask('word')}>
            {t(works.length === 1 ? words.wordOne : words.word)}
          </Button>
          <Button icon="download" onClick={() => ask('redraft')}>
            {t(works.length === 1 ? words.filesOne : words.files)}
          </Button>
        </div>
        <p className="muted small">{t(words.ways)}</p>
        {unready && (
          <Notice tone="warning" title={t(words.unready)}>
            {unready}
          </Notice>
        )}
      </div>
      <FeedbackLinks works={works} feedbackOf={(work) => feedbackOf(set, work)} />
      <div className="sheets">
        {works.map((work) => (
          <FeedbackSheet key={work.answer.id} set={set} work={work} />
        ))}
      </div>
      {asked && (
        <ConfirmDialog
          title={t(words.unready)}
          action={t(words.anyway)}
          onConfirm={() => give(asked)}
          onClose={() => setAsked(undefined)}
        >
          {unready}
        </ConfirmDialog>
      )}
    </DeskPage>
  );
}
