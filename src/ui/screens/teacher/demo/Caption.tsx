import type { ReactElement } from 'react';
import type { Step } from '../../../../classroom/lesson';
import { lessonFor } from '../../../shared/feedback/explain';
import { t } from '../../../shared/language/t';
import { demo } from '../../../shared/messages/demo';
import { wordsFor } from '../../../shared/feedback/remarks';
import type { Showing } from './showing';

const words = demo.projector;

interface CaptionProps {
  showing: Showing;
  step: Step;
  fixes: number;
  hide(text: string): string;
}

export function Caption({ showing, step, fixes, hide }: CaptionProps): ReactElement {
  if (step.show === 'whole') return <p className="caption-question">{t(words.finished, { fixes })}</p>;
  if (step.show !== 'kind' && step.show !== 'fix') {
    return (
      <>
        <p className="caption-question">{t(words.say[step.show])}</p>
        {step.line === 0 && step.show === 'guess' && <p className="caption-rule projector-keys">{t(words.keys)}</p>}
      </>
    );
  }
  const { remark } = step;
  const { type } = remark;
  const line = hide(showing.lines[step.line]?.source.text ?? '');
  // The caption is in nobody's name, so the class's own corrections are explained too.
  const { name, explanation, fix } = wordsFor({ ...remark, isOwn: false }, line, hide);
  const agreement = step.show === 'fix' && showing.agreement?.get(remark);
  return (
    <>
      <p>
        {name && <strong className="caption-kind">{name}</strong>}{' '}
        {step.show === 'kind' ? explanation : <strong>{fix || t(words.noFix)}</strong>}
      </p>
      <p className="caption-rule">
        {agreement ? t(words.from[agreement]) : type && lessonFor({ ...remark, type }).rule}
      </p>
    </>
  );
}
