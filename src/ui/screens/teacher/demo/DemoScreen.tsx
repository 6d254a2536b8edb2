import { useState, type FormEvent, type ReactElement } from 'react';
import { withText } from '../../../../classroom/carry';
import { demos, type Demo } from '../../../../classroom/records';
import { MAX_WORDS } from '../../../../engine/assessment';
import { LEVELS } from '../../../../engine/scales';
import { exceededLimit } from '../../../../engine/limits';
import { navigate } from '../../../shared/site/address';
import { Button } from '../../../shared/design/Button';
import { TextArea, TextField } from '../../../shared/design/Field';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { demo } from '../../../shared/messages/demo';
import { level } from '../../../shared/messages/level';
import { useOwnRecords } from '../../../state/saved/profile';
import { writer } from '../desk/desk';
import { Differences } from '../marking/Differences';
import { DeskPage, LevelChip } from '../desk/parts';
import { offerUndo } from '../desk/undo';
import { SAMPLE_PROMPT, SAMPLES } from './samples';
import { changeDemo, OWN_TEXT, useDemo } from './showing';

function OwnText({ kept }: { kept: Demo }): ReactElement {
  // Until the teacher types, the fields follow what is stored, as after an undo or a change in another tab.
  const [typedText, setText] = useState<string>();
  const [typedNames, setNames] = useState<string>();
  const [text, names] = [typedText ?? kept.text, typedNames ?? kept.names];
  const [error, setError] = useState<string>();
  const start = (event: FormEvent): void => {
    event.preventDefault();
    if (exceededLimit(text)) return setError(t(demo.own.tooLong, { words: MAX_WORDS }));
    changeDemo(kept, (now) => ({ ...withText(now, text), names }));
    navigate('#/projector');
  };
  const clear = (): void => {
    setText(undefined);
    setNames(undefined);
    offerUndo(t(changes.done.demo), writer.remove(demos, [kept.id]));
  };
  return (
    <form className="card stack" onSubmit={start}>
      <h2>{t(demo.own.title)}</h2>
      <TextArea
        required
        rows={5}
        label={t(demo.own.text)}
        hint={t(demo.own.hint)}
        error={error}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <TextField
        label={t(demo.own.names)}
        hint={t(demo.own.namesHint)}
        value={names}
        onChange={({ target }) => setNames(target.value)}
      />
      <div className="row">
        <Button type="submit" variant="primary" icon="teacher">
          {t(demo.own.start)}
        </Button>
        {kept.text && <Button onClick={clear}>{t(demo.own.clear)}</Button>}
        <p className="muted small">{t(demo.own.kept)}</p>
      </div>
    </form>
  );
}

export default function DemoScreen(): ReactElement {
  const kept = useDemo(OWN_TEXT);
  const all = useOwnRecords(demos);
  return (
    <DeskPage title={t(demo.title)} lead={t(demo.lead)}>
      {all?.map((each) => (
        <Differences key={each.id} collection={demos} record={each} />
      ))}
      <section className="stack tight" aria-label={t(demo.samples.title)}>
        <h2>{t(demo.samples.title)}</h2>
        <p className="learner-text">{SAMPLE_PROMPT}</p>
        <p className="muted small">{t(demo.samples.note)}</p>
        <ul className="desk-columns plain-list">
          {LEVELS.map((name) => (
            <li key={name} className="card link-card">
              <h3>
                <a href={`#/projector?sample=${name}`}>
                  <LevelChip level={name} /> {t(level.names[name])}
                </a>
              </h3>
              <p className="desk-clamp muted">{SAMPLES[name]}</p>
            </li>
          ))}
        </ul>
      </section>
      {kept && <OwnText key={kept.id} kept={kept} />}
    </DeskPage>
  );
}
