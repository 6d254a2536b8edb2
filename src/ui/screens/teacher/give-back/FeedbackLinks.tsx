import './feedback-links.css';
import { useMemo, type ReactElement } from 'react';
import { needsMarking } from '../../../../classroom/class-set';
import { isMarkedByTeacher } from '../../../../classroom/edited-answer';
import { fingerprintOf, type Feedback } from '../../../../classroom/feedback-file';
import { feedbackLink, isSafeLength, SAFE_LINK_LENGTH } from '../../../../classroom/links';
import { classAnswers, type ClassAnswer } from '../../../../classroom/records';
import type { Work } from '../../../../classroom/work';
import { isLocalAddress } from '../../../../lms/embed-address';
import { Button } from '../../../shared/design/Button';
import { Icon } from '../../../shared/design/Icon';
import { Notice } from '../../../shared/design/Notice';
import { SendLink } from '../../../shared/files/SendLink';
import { t } from '../../../shared/language/t';
import { homework } from '../../../shared/messages/homework';
import { LINKED_SITE } from '../../../shared/site/linked-site';
import { change } from '../desk/desk';
import { downloadFeedback } from './files';

const words = homework.giveBack;

function Standing({ answer, fingerprint }: { answer: ClassAnswer; fingerprint: string }): ReactElement | null {
  if (answer.givenBack === fingerprint) {
    return (
      <span className="badge success">
        <Icon name="check" /> {t(words.taken)}
      </span>
    );
  }
  if (answer.givenBack) return <span className="badge warning">{t(words.changed)}</span>;
  if (needsMarking(answer)) return <span className="badge warning">{t(words.unmarked)}</span>;
  return isMarkedByTeacher(answer) ? null : <span className="badge warning">{t(words.unchecked)}</span>;
}

function Row({ site, answer, feedback }: { site: string; answer: ClassAnswer; feedback: Feedback }): ReactElement {
  // A new object comes at every drawing of the page, and packing a whole class again would be felt.
  const json = JSON.stringify(feedback);
  const { link, fingerprint } = useMemo(() => {
    const same = JSON.parse(json) as Feedback;
    return { link: feedbackLink(site, same), fingerprint: fingerprintOf(same) };
  }, [site, json]);
  const taken = (): void => change(classAnswers, answer.id, { givenBack: fingerprint });
  const send = link && <SendLink small link={link} caption={`${feedback.name}: ${feedback.title}`} onTaken={taken} />;
  function saveFile(): void {
    downloadFeedback('redraft', feedback.title, [feedback]);
    taken();
  }
  return (
    <li className="row spread" aria-label={feedback.name}>
      <span className="row">
        <strong>{feedback.name}</strong>
        <Standing answer={answer} fingerprint={fingerprint} />
      </span>
      {isSafeLength(link) ? (
        <div className="row">{send}</div>
      ) : (
        <>
          <Button small variant="primary" icon="download" onClick={saveFile}>
            {t(words.file)}
          </Button>
          {send && (
            <details className="whole-row small">
              <summary>{t(words.long)}</summary>
              <div className="row">
                <p className="whole-row">{t(words.longText, { most: SAFE_LINK_LENGTH })}</p>
                {send}
              </div>
            </details>
          )}
        </>
      )}
    </li>
  );
}

/** One press for each learner. */
export function FeedbackLinks(props: { works: Work[]; feedbackOf(work: Work): Feedback }): ReactElement {
  const site = LINKED_SITE;
  if (!site) return <p className="muted no-print">{t(words.noSite)}</p>;
  return (
    <section className="card stack tight no-print" aria-label={t(words.title)}>
      <h2>{t(words.title)}</h2>
      <p className="muted">{t(words.lead)}</p>
      {isLocalAddress(site) && <Notice tone="warning">{t(words.local)}</Notice>}
      <ul className="feedback-links plain-list">
        {props.works.map((work) => (
          <Row key={work.answer.id} site={site} answer={work.answer} feedback={props.feedbackOf(work)} />
        ))}
      </ul>
    </section>
  );
}
