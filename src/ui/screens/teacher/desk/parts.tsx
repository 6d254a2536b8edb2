import './sheet.css';
import './teacher.css';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { scales, type SavedScale } from '../../../../classroom/records';
import { halfLevelOf, levelOf, type Level } from '../../../../engine/scales';
import { Button } from '../../../shared/design/Button';
import { classes } from '../../../shared/design/classes';
import { ConfirmDialog } from '../../../shared/design/Dialog';
import { Select } from '../../../shared/design/Field';
import { Icon } from '../../../shared/design/Icon';
import { EmptyState, Page } from '../../../shared/design/Page';
import { t } from '../../../shared/language/t';
import { shell } from '../../../shared/messages/shell';
import { teacher } from '../../../shared/messages/teacher';
import { useOwnRecords } from '../../../state/saved/profile';
import { deskLink, useNamesHidden } from './desk';
import { MustRelearn } from './Relearning';

interface DeskPageProps extends ComponentProps<typeof Page> {
  back?: { href: string; label: string };
  /** Its own title is left off the paper, which is for learners. */
  printsPaper?: boolean;
}

/** A page of the desk, with the way back. */
export function DeskPage(props: DeskPageProps): ReactElement {
  const { back = { href: deskLink(), label: t(teacher.title) }, printsPaper, ...page } = props;
  return (
    <div className={classes('desk-page', page.narrow && 'narrow', printsPaper && 'prints-paper')}>
      <a className="desk-back no-print" href={back.href}>
        <Icon name="left" /> {back.label}
      </a>
      <Page {...page} />
    </div>
  );
}

export function Missing(): ReactElement {
  return (
    <DeskPage title={t(teacher.missing.title)}>
      <EmptyState text={t(teacher.missing.text)} />
    </DeskPage>
  );
}

interface DeleteButtonProps {
  name: string;
  text: string;
  small?: boolean;
  onDelete(): void;
}

export function DeleteButton({ name, text, small, onDelete }: DeleteButtonProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const { action, title } = teacher.remove;
  return (
    <>
      <Button variant="danger" small={small} icon="bin" onClick={() => setAsking(true)}>
        {t(action)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger
          title={t(title, { name })}
          action={t(action)}
          onConfirm={onDelete}
          onClose={() => setAsking(false)}
        >
          {text}
        </ConfirmDialog>
      )}
    </>
  );
}

export function HideNamesButton(): ReactElement {
  const isHidden = useNamesHidden();
  return (
    <Button icon="person" aria-pressed={isHidden} onClick={() => useNamesHidden.setState(!isHidden, true)}>
      {t(teacher.hideNames)}
    </Button>
  );
}

export function scaleLabel({ name, trained }: SavedScale): string {
  return trained.agreement.isBetter ? name : t(teacher.scaleNoBetter, { name });
}

interface ScaleSelectProps {
  value: string | null;
  hint?: string;
  onChange(scaleId: string | null): void;
}

/** Nothing until the teacher has a scale. */
export function ScaleSelect({ value, hint, onChange }: ScaleSelectProps): ReactElement | null {
  const own = useOwnRecords(scales);
  if (!own?.length) return null;
  return (
    <>
      <Select
        label={t(teacher.scaleChoice)}
        hint={hint}
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value || null)}
      >
        <option value="">{t(teacher.noScale)}</option>
        {own.map((scale) => (
          <option key={scale.id} value={scale.id}>
            {scaleLabel(scale)}
          </option>
        ))}
      </Select>
      <MustRelearn scale={own.find(({ id }) => id === value)} />
    </>
  );
}

export function Progress({ label, share, onCancel }: { label: string; share: number; onCancel(): void }): ReactElement {
  return (
    <div className="desk-progress">
      <label>
        <strong>{label}</strong>
        <progress value={share} />
      </label>
      <Button onClick={onCancel}>{t(shell.cancel)}</Button>
    </div>
  );
}

export function LevelChip({ level, label = level }: { level: Level; label?: string }): ReactElement {
  return (
    <span className="level-chip" style={{ background: `var(--level-${level})` }}>
      {label}
    </span>
  );
}

export function ScoreChip({ cefr }: { cefr: number }): ReactElement {
  return <LevelChip level={levelOf(cefr)} label={halfLevelOf(cefr)} />;
}

export function Figures({ figures }: { figures: [name: string, value: string | number][] }): ReactElement {
  return (
    <dl className="class-figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt className="muted small">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** One learner's paper. Browsers repeat a table's head on every printed page, and nothing else in all of them. */
export function NamedPages({ head, children }: { head: ReactNode; children: ReactNode }): ReactElement {
  return (
    <article className="paper card print-page">
      <table role="presentation">
        <thead>
          <tr>
            <td>{head}</td>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>
              <div className="sheet-body">{children}</div>
            </td>
          </tr>
        </tbody>
      </table>
    </article>
  );
}
