import { useMemo, useState, type ReactElement } from 'react';
import { nameHider } from '../../../../classroom/names';
import { commonTopics } from '../../../../classroom/statistics';
import { countsForSet } from '../../../../classroom/work';
import { classSentences, exercisesFor } from '../../../../classroom/worksheet';
import { Button } from '../../../shared/design/Button';
import { Choice } from '../../../shared/design/Field';
import { EmptyState } from '../../../shared/design/Page';
import { topicName } from '../../../shared/feedback/remarks';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { Worksheet } from '../../../shared/teaching/Worksheet';
import { deskLink, titleOf } from '../desk/desk';
import { DeskPage } from '../desk/parts';
import type { ClassView } from '../marking/view';
import { everyName } from '../people/people';

const words = classSet.errors;
const OFFERED_TOPICS = 9;
const FIRST_TOPICS = 3;

export default function WorksheetPage({ view: { set, works: all, people } }: { view: ClassView }): ReactElement {
  const works = all.filter(countsForSet);
  const offered = commonTopics(works).slice(0, OFFERED_TOPICS);
  /** By a topic, or by a sentence's id. */
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const chosen = offered.map(({ topic }) => topic).filter((topic, place) => choices[topic] ?? place < FIRST_TOPICS);
  const hide = useMemo(() => nameHider(everyName(people)), [people]);
  const sections = chosen.map((topic) => ({
    topic,
    exercises: exercisesFor(works, topic, chosen),
    sentences: classSentences(works, topic, (text) => hide(text) !== text),
  }));
  const sentences = sections.flatMap((section) => section.sentences);
  const isKept = ({ id }: { id: string }): boolean => choices[id] ?? true;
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
        <div className="card stack no-print">
          <fieldset>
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
          {sentences.length === 0 ? (
            <p className="muted small">{t(words.noSentences)}</p>
          ) : (
            <details>
              <summary>{t(words.sentences)}</summary>
              <p className="muted small">{t(words.sentencesLead)}</p>
              {sentences.map((sentence) => (
                <Choice
                  key={sentence.id}
                  label={sentence.text}
                  checked={isKept(sentence)}
                  onChange={({ target }) => setChoices({ ...choices, [sentence.id]: target.checked })}
                />
              ))}
            </details>
          )}
        </div>
      )}
      {chosen.length > 0 && (
        <Worksheet
          sections={sections.map((section) => ({ ...section, sentences: section.sentences.filter(isKept) }))}
        />
      )}
    </DeskPage>
  );
}
