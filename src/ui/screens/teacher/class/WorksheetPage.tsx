import { useState, type ReactElement } from 'react';
import { commonTopics } from '../../../../classroom/statistics';
import { countsForSet } from '../../../../classroom/work';
import { pointOf } from '../../../../engine/teaching/points';
import { Button } from '../../../shared/design/Button';
import { Choice } from '../../../shared/design/Field';
import { EmptyState } from '../../../shared/design/Page';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { Worksheet } from '../../../shared/teaching/Worksheet';
import { deskLink, titleOf } from '../desk/desk';
import { DeskPage } from '../desk/parts';
import { topicName } from '../../../shared/feedback/remarks';
import type { ClassView } from '../marking/view';

const words = classSet.errors;
const OFFERED_POINTS = 9;
const FIRST_POINTS = 3;

export default function WorksheetPage({ view: { set, works } }: { view: ClassView }): ReactElement {
  const offered = commonTopics(works.filter(countsForSet))
    .filter(({ topic }) => pointOf(topic))
    .slice(0, OFFERED_POINTS);
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const chosen = offered.map(({ topic }) => topic).filter((topic, place) => choices[topic] ?? place < FIRST_POINTS);
  return (
    <DeskPage
      narrow
      printsPaper
      title={t(words.worksheetTitle)}
      lead={t(words.worksheetLead)}
      back={{ href: deskLink('class', set.id), label: titleOf(set) }}
      actions={
        <Button variant="primary" icon="print" disabled={chosen.length === 0} onClick={() => print()}>
          {t(classSet.sheet.print)}
        </Button>
      }
    >
      {offered.length === 0 ? (
        <EmptyState text={t(words.none)} />
      ) : (
        <fieldset className="card no-print">
          <legend className="visually-hidden">{t(words.worksheetPoints)}</legend>
          <div className="grid worksheet-choices">
            {offered.map(({ topic, learners, places }) => (
              <Choice
                key={topic}
                label={topicName(topic)}
                hint={t(words.count, { learners, hints: places })}
                checked={chosen.includes(topic)}
                onChange={({ target }) => setChoices({ ...choices, [topic]: target.checked })}
              />
            ))}
          </div>
        </fieldset>
      )}
      {chosen.length > 0 && <Worksheet points={chosen} />}
    </DeskPage>
  );
}
