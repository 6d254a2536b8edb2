import { useState, type FormEvent, type ReactElement } from 'react';
import { correctionOf, type Correction } from '../../../../classroom/correction';
import { inTextOrder, isComment, meets, samePlace, withFixes, within, type Remark } from '../../../../classroom/edits';
import { withNamesBack } from '../../../../classroom/names';
import type { Span } from '../../../../engine/text/span';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import { TextArea } from '../../../shared/design/Field';
import { Icon, type IconName } from '../../../shared/design/Icon';
import { withEngine } from '../../../state/engine/store';
import { textOf } from '../../../shared/feedback/context';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { demo } from '../../../shared/messages/demo';
import { wordsFor } from '../../../shared/feedback/remarks';
import { isAsked, type Line, type Showing } from './showing';

const words = demo.correction;
const MAX_TYPED = 5000;

interface CorrectionDialogProps {
  showing: Showing;
  line: Line;
  fixed: Remark[];
  hide(text: string): string;
  /** The class's own changes, and the known fixes that it found. */
  onUse(own: Remark[], matched: Remark[]): void;
  onClose(): void;
}

interface Judged extends Correction {
  /** For each of `others`, whether the engine has a hint there. Null if it could not be asked. */
  flagged?: boolean[] | null;
}

/** Whether the engine finds fault with each of the class's own changes, in the sentence as the class would leave it. */
async function areFlagged(sentence: string, { matched, others }: Correction): Promise<boolean[]> {
  const changes = [...matched, ...others].sort(inTextOrder);
  const { hints } = await withEngine((engine) => engine.assess({ text: withFixes(sentence, changes) }));
  return others.map((change) => {
    const start = withFixes(sentence.slice(0, change.start), changes.slice(0, changes.indexOf(change))).length;
    // A space wider, so that a hint beside a deletion counts.
    return hints.some((hint) => meets(hint, { start: start - 1, end: start + change.fix.length + 1 }));
  });
}

/** The class rewrites the sentence. Only a match with a known fix is ever called right. */
export function CorrectionDialog({ showing, line, fixed, hide, onUse, onClose }: CorrectionDialogProps): ReactElement {
  // The class sees the sentence with its names blotted out, but its correction is made to the sentence itself.
  const [sentence, shown] = [textOf(line.source.text, line), textOf(hide(line.source.text), line)];
  const fixes = line.remarks.filter((remark) => !isComment(remark));
  const known = within(line, fixes);
  const originalOf = ({ start, end }: Span): Remark[] =>
    fixes.filter((remark) => samePlace(remark, { start: start + line.start, end: end + line.start }));
  const isFixed = (remark: Remark): boolean => originalOf(remark).some((original) => fixed.includes(original));
  const made = known.filter(isFixed);
  const blotted = withFixes(
    shown,
    made.map((remark) => ({ ...remark, fix: remark.fix && hide(remark.fix) })),
  );
  const [typed, setTyped] = useState(() => blotted.replace(/\s+/g, ' '));
  const [error, setError] = useState<string>();
  const [judged, setJudged] = useState<Judged>();
  const inText = <T extends Span>(place: T): T => ({
    ...place,
    start: place.start + line.start,
    end: place.end + line.start,
  });

  function check(event: FormEvent): void {
    event.preventDefault();
    const written = withNamesBack(typed.trim(), blotted, withFixes(sentence, made));
    if (written === undefined) return setError(t(classSet.remarks.blotted));
    const correction = correctionOf(sentence, known, written);
    setJudged(correction);
    const tell = (flagged: boolean[] | null): void =>
      setJudged((now) => (now === correction ? { ...correction, flagged } : now));
    if (correction.others.length > 0) areFlagged(sentence, correction).then(tell, () => tell(null));
  }
  function adopt({ others, matched }: Judged): void {
    const own = others.map(({ start, end, fix, replaces }) => ({
      ...inText({ start, end }),
      fix,
      type: replaces[0]?.type ?? null,
      note: replaces.find((remark) => remark.note)?.note,
    }));
    onUse(own, matched.flatMap(originalOf));
  }

  function verdictsOf({ matched, others, untouched, flagged }: Judged): [IconName, string][] {
    const named = (change: Span & { fix: string | null }): string =>
      wordsFor({ ...change, type: null }, shown, hide).fix;
    const found = matched.filter((remark) => !isFixed(remark));
    const left = untouched.filter((remark) => isAsked(showing, remark)).length;
    if (found.length + others.length === 0) return [['info', t(words.unchanged)]];
    return [
      ...found.map((remark): [IconName, string] => [
        'success',
        t(words.matched[remark.isOwn ? 'own' : showing.agreement ? 'key' : 'ours'], { change: named(remark) }),
      ]),
      ...others.map((change, at): [IconName, string] => {
        if (change.isKnown)
          return ['success', t(words.matched[showing.agreement ? 'key' : 'ours'], { change: named(change) })];
        if (!flagged)
          return ['ring', t(flagged === null ? words.unchecked : words.checking, { change: named(change) })];
        return flagged[at]
          ? ['warning', t(words.doubted, { change: named(change) })]
          : ['info', t(words.unsure, { change: named(change) })];
      }),
      ...(left > 0 ? [['warning', t(words.untouched, { count: left })] as [IconName, string]] : []),
    ];
  }

  return (
    <Dialog wide title={t(demo.projector.write)} onClose={onClose}>
      <form className="stack projector-form" onSubmit={check}>
        <TextArea
          rows={3}
          label={t(words.label)}
          spellCheck={false}
          maxLength={Math.max(MAX_TYPED, shown.length * 2)}
          error={error}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setJudged(undefined);
            setError(undefined);
          }}
          onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && check(event)}
        />
        <ul className="icon-list verdicts" aria-live="polite">
          {judged &&
            verdictsOf(judged).map(([icon, verdict], at) => (
              <li key={at} className={icon}>
                <Icon name={icon} /> {verdict}
              </li>
            ))}
        </ul>
        <div className="row">
          <Button type="submit" variant={judged ? undefined : 'primary'}>
            {t(words.check)}
          </Button>
          {judged && judged.matched.length + judged.others.length > 0 && (
            <Button variant="primary" icon="check" onClick={() => adopt(judged)}>
              {t(words.use)}
            </Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
