import { useEffect, useRef, useState, type ReactElement } from 'react';
import {
  inTextOrder,
  isComment,
  meets,
  NO_EDITS,
  samePlace,
  withoutRemark,
  withRemark,
  type Edits,
  type Remark,
} from '../../../../classroom/edits';
import { fixedBy, stepsOf } from '../../../../classroom/lesson';
import type { Span } from '../../../../engine/text/span';
import type { Undo } from '../../../../storage/journal';
import { Button } from '../../../shared/design/Button';
import { t } from '../../../shared/language/t';
import { demo } from '../../../shared/messages/demo';
import { once } from '../desk/undo';
import { Caption } from './Caption';
import { useClicker } from './clicker';
import { CorrectionDialog } from './CorrectionDialog';
import { LiveLevel } from './LiveLevel';
import { MissedDialog } from './MissedDialog';
import { isAsked, type Line, type Showing, type Source } from './showing';
import { Slide, turnPage } from './Slide';

const words = demo.projector;

interface Position {
  at: number;
  /** Places that the class mended by itself, which are not asked about again. */
  solved: (Span & { line: number })[];
}

/** The history entry holds it, so that a reload goes on from the same slide and a new visit starts at the first. */
function usePosition(): [Position, (position: Position) => void] {
  const [position, setPosition] = useState<Position>(() => history.state?.lesson ?? { at: 0, solved: [] });
  useEffect(() => {
    // Safari throws after a hundred calls in a few seconds, which a held key would make.
    const timer = setTimeout(() => history.replaceState({ lesson: position }, ''), 150);
    return () => clearTimeout(timer);
  }, [position]);
  return [position, setPosition];
}

export function Lesson({ showing, hide }: { showing: Showing; hide(text: string): string }): ReactElement {
  const { lines, whole } = showing;
  const [position, setPosition] = usePosition();
  const [past, setPast] = useState<{ undo: Undo; position: Position }[]>([]);
  const [dialog, setDialog] = useState<'write' | 'missed'>();
  const [hasMore, setHasMore] = useState(false);
  const slide = useRef<HTMLElement>(null);

  const { solved } = position;
  const isSolved = (remark: Remark, line: number): boolean =>
    solved.some((place) => place.line === line && samePlace(place, remark));
  const open = lines.map(({ remarks }, line) => remarks.filter((one) => isAsked(showing, one) && !isSolved(one, line)));
  const steps = stepsOf(open);
  const at = Math.min(position.at, steps.length - 1);
  const step = steps[at] ?? { show: 'whole' };
  const index = 'line' in step ? step.line : lines.length;
  const line = lines[index];
  const coming = steps[at + 1]?.show;
  const fixed = [
    ...fixedBy(steps, at),
    ...lines.slice(0, index + 1).flatMap(({ remarks }, each) => remarks.filter((remark) => isSolved(remark, each))),
  ];

  function move(by: number): void {
    if (Math.abs(by) === 1 && turnPage(slide.current, by)) return;
    setPosition({ at: Math.max(0, Math.min(steps.length - 1, at + by)), solved });
  }
  function edit(source: Source, change: (edits: Edits) => Edits, next: Position): void {
    setPast([...past, { undo: source.change(change), position }]);
    setDialog(undefined);
    setPosition(next);
  }
  function undo(): void {
    const last = past.at(-1);
    if (!last) return;
    setPast(past.slice(0, -1));
    last.undo();
    setPosition(last.position);
  }
  useClicker(move, undo);

  const lineStart = steps.findIndex((each) => 'line' in each && each.line === index);
  function reject({ source }: Line, remark: Remark): void {
    const before = steps.findIndex((each) => 'remark' in each && each.remark === remark) - 1;
    edit(source, (edits) => withoutRemark(edits, remark), { at: before, solved });
  }
  function correct({ source }: Line, own: Remark[], matched: Remark[]): void {
    const places = [...own, ...matched].map(({ start, end }) => ({ start, end, line: index }));
    edit(source, (edits) => own.reduce((next, remark) => withRemark(next, remark), edits), {
      at: lineStart,
      solved: [...solved, ...places],
    });
  }
  function markMissed({ source }: Line, remark: Remark): void {
    const earlier =
      open[index]?.filter(
        (other) => inTextOrder(other, remark) < 0 && (isComment(remark) || isComment(other) || !meets(other, remark)),
      ) ?? [];
    const place = stepsOf([[...earlier, remark]]).findIndex((each) => 'remark' in each && each.remark === remark);
    edit(source, (edits) => withRemark(edits, remark), { at: lineStart + place, solved });
  }
  const sample = showing.agreement && whole?.source;

  return (
    <>
      <Slide ref={slide} showing={showing} step={step} fixed={fixed} hide={hide} onMore={setHasMore} />
      <div className="projector-panel">
        <div className="projector-caption" role="status">
          <Caption showing={showing} step={step} fixes={fixed.length} hide={hide} />
        </div>
        {whole && (
          <LiveLevel input={whole.input} fixed={fixed.toSorted(inTextOrder)} teachersLevel={whole.source.edits.level} />
        )}
      </div>
      <footer className="row spread">
        <div className="row">
          <strong className="muted">
            {line ? t(words.position, { sentence: index + 1, all: lines.length }) : t(words.whole)}
          </strong>
          {line && (
            <>
              <Button small icon="write" onClick={() => setDialog('write')}>
                {t(words.write)}
              </Button>
              <Button small variant="quiet" onClick={() => setDialog('missed')}>
                {t(words.missed)}
              </Button>
            </>
          )}
          {line && 'remark' in step && (
            <Button small variant="quiet" onClick={once(() => reject(line, step.remark))}>
              {t(words.reject)}
            </Button>
          )}
          {past.length > 0 && (
            <Button small variant="quiet" icon="undo" onClick={once(undo)}>
              {t(words.undo)}
            </Button>
          )}
          {sample && past.length === 0 && sample.edits.own.length + sample.edits.removed.length > 0 && (
            <Button small variant="quiet" onClick={once(() => edit(sample, () => NO_EDITS, { at: 0, solved: [] }))}>
              {t(words.restart)}
            </Button>
          )}
        </div>
        <div className="row projector-moves">
          <Button icon="left" aria-disabled={at === 0} onClick={() => move(-1)}>
            {t(words.back)}
          </Button>
          <Button
            className="projector-next"
            variant="primary"
            aria-disabled={!coming && !hasMore}
            onClick={() => move(1)}
          >
            {t(hasMore ? words.more : coming ? words.next[coming] : words.end)}
          </Button>
        </div>
      </footer>
      {line && dialog === 'write' && (
        <CorrectionDialog
          showing={showing}
          line={line}
          fixed={fixed}
          hide={hide}
          onUse={(own, matched) => correct(line, own, matched)}
          onClose={() => setDialog(undefined)}
        />
      )}
      {line && dialog === 'missed' && (
        <MissedDialog
          line={line}
          hide={hide}
          onMark={(remark) => markMissed(line, remark)}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}
