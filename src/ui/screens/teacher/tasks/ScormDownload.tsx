import { useId, useState, type ReactElement } from 'react';
import { fileNameOf } from '../../../../classroom/shared-file';
import { LEVELS, type Level } from '../../../../engine/scales';
import type { EmbedOptions } from '../../../../lms/embed-address';
import { FULL_MARKS, MARKS_PER_LEVEL } from '../../../../lms/scorm/grade';
import { makePackage } from '../../../../lms/scorm/package';
import { STANDARDS, type Standard } from '../../../../lms/scorm/settings';
import type { Task } from '../../../../storage/task';
import { Button } from '../../../shared/design/Button';
import { download } from '../../../shared/design/download';
import { Choice, Select } from '../../../shared/design/Field';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { platform } from '../../../shared/messages/platform';
import { readOwnSite } from '../../../shared/site/read-site';

const words = platform.scorm;

interface ChoicesProps<T> {
  label: string;
  value: T;
  options: [value: T, label: string, hint: string][];
  onChange(value: T): void;
}

function Choices<T>({ label, value, options, onChange }: ChoicesProps<T>): ReactElement {
  const name = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      {options.map(([option, text, hint]) => (
        <Choice
          key={text}
          type="radio"
          {...{ name, hint, label: text }}
          checked={option === value}
          onChange={() => onChange(option)}
        />
      ))}
    </fieldset>
  );
}

interface ScormDownloadProps extends Pick<EmbedOptions, 'theme'> {
  task: Task;
  /** Undefined while the teacher's address is not a valid one. */
  site: string | undefined;
}

export function ScormDownload({ task, theme, site }: ScormDownloadProps): ReactElement {
  const [standard, setStandard] = useState<Standard>('1.2');
  const [isThin, setThin] = useState(false);
  const [gradesLevel, setGradesLevel] = useState(false);
  const [target, setTarget] = useState<Level>(task.level ?? 'B1');
  const [state, setState] = useState<'working' | 'done' | 'lacksLanguages' | 'failed'>();

  async function make(): Promise<void> {
    if (state === 'working') return;
    setState('working');
    try {
      const choices = { standard, target: gradesLevel ? target : undefined, hosted: isThin ? site : undefined };
      let outcome: typeof state = 'done';
      const onLanguageMissing = (): void => void (outcome = 'lacksLanguages');
      const zip = await makePackage({ task, theme, ...choices, onLanguageMissing }, readOwnSite);
      download(fileNameOf(task.title, 'scorm.zip'), zip, 'application/zip');
      setState(outcome);
    } catch {
      setState('failed');
    }
  }

  return (
    <div className="stack">
      <div className="stack tight">
        <h3>{t(words.title)}</h3>
        <p className="muted">{t(words.lead)}</p>
      </div>
      <div className="grid scorm-choices">
        <div className="stack tight">
          <Choices
            label={t(words.grading.label)}
            value={gradesLevel}
            onChange={setGradesLevel}
            options={[
              [false, t(words.grading.completion), t(words.grading.completionHint)],
              [true, t(words.grading.level), t(words.grading.levelHint, { full: FULL_MARKS, step: MARKS_PER_LEVEL })],
            ]}
          />
          {gradesLevel && (
            <Select label={t(words.grading.target)} value={target} onChange={(e) => setTarget(e.target.value as Level)}>
              {LEVELS.map((level) => (
                <option key={level}>{level}</option>
              ))}
            </Select>
          )}
        </div>
        <Choices
          label={t(words.kind.label)}
          value={isThin}
          onChange={setThin}
          options={[
            [false, t(words.kind.whole), t(words.kind.wholeHint)],
            [true, t(words.kind.thin), t(words.kind.thinHint)],
          ]}
        />
        <Choices
          label={t(words.standard.label)}
          value={standard}
          onChange={setStandard}
          options={STANDARDS.map((each) => [
            each,
            t(words.standard.name, { standard: each }),
            t(words.standard.hints[each]),
          ])}
        />
      </div>
      {standard === '2004' && (
        <Notice
          tone="warning"
          actions={
            <Button small onClick={() => setStandard('1.2')}>
              {t(words.standard.forMoodle)}
            </Button>
          }
        >
          {t(words.standard.notMoodle)}
        </Notice>
      )}
      <p className="muted small">{t(words.caution)}</p>
      <div className="row">
        <Button variant="primary" icon="download" disabled={isThin && !site} onClick={() => void make()}>
          {t(words.download)}
        </Button>
        <p role="status">{state && state !== 'failed' && t(words[state])}</p>
      </div>
      {state === 'failed' && <Notice tone="error">{t(words.failed)}</Notice>}
    </div>
  );
}
