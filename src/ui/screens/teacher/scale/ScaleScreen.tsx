import { useState, type CSSProperties, type ReactElement } from 'react';
import { numberToMark } from '../../../../classroom/marks';
import { scales } from '../../../../classroom/records';
import { SCALE_FILE, type Scale } from '../../../../classroom/scale';
import { navigate, type ScreenProps } from '../../../shared/site/address';
import { Button } from '../../../shared/design/Button';
import { Choice } from '../../../shared/design/Field';
import { Loading } from '../../../shared/design/Loading';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { scale } from '../../../shared/messages/scale';
import { deskLink, titleOf, useDeskRecord, writer } from '../desk/desk';
import { DeleteButton, DeskPage, Missing } from '../desk/parts';
import { offerUndo } from '../desk/undo';
import { downloadSharedFile } from '../../../shared/files/shared-files';
import { Relearning } from '../desk/Relearning';
import { isOutdated } from '../desk/retrain';

const words = scale.result;

function Agreement({ system, trained: { agreement } }: Scale): ReactElement {
  const { error, guessingError, correlation, skipped } = agreement;
  const bars = [
    { name: t(words.ours), distance: error, colour: 'var(--chart-1)' },
    { name: t(words.guessing), distance: guessingError, colour: 'var(--chart-6)' },
  ];
  return (
    <section className="card stack" aria-label={t(words.title)}>
      <h2>{t(words.title)}</h2>
      {bars.map(({ name, distance, colour }) => (
        <div key={name}>
          <p className="row spread">
            {name} <strong>{t(words.distance[system.kind], { size: distance.toFixed(2) })}</strong>
          </p>
          <div
            className="desk-bar"
            style={
              { '--share': `${(100 * distance) / Math.max(error, guessingError)}%`, '--bar': colour } as CSSProperties
            }
          />
        </div>
      ))}
      <p className="muted small">
        {t(words.method)} {t(words.correlation, { value: correlation.toFixed(2) })}{' '}
        {skipped > 0 && t(words.skipped, { count: skipped })}
      </p>
    </section>
  );
}

export default function ScaleScreen({ path: [id] }: ScreenProps): ReactElement {
  const saved = useDeskRecord(scales, id);
  const [withEssays, setWithEssays] = useState(false);
  if (!saved) return saved === null ? <Missing /> : <Loading />;
  const { name, system, trained, essays } = saved;
  const { texts, isBetter } = trained.agreement;
  const title = titleOf({ title: name });
  const remove = (): void => {
    navigate(deskLink(), { replace: true });
    offerUndo(t(changes.done.scale), writer.remove(scales, [saved.id]));
  };
  return (
    <DeskPage
      narrow
      title={title}
      lead={t(words.lead, {
        essays: texts,
        lowest: numberToMark(system, trained.lowest),
        highest: numberToMark(system, trained.highest),
      })}
    >
      {isOutdated(saved) ? (
        <Relearning scale={saved} />
      ) : (
        <>
          {' '}
          <Notice tone={isBetter ? 'success' : 'warning'} title={t(isBetter ? words.better : words.noBetter)}>
            {t(isBetter ? words.betterText : words.noBetterText)}
          </Notice>
          <Agreement {...saved} />
        </>
      )}
      <div className="row spread">
        <a
          className={isBetter ? 'button primary' : 'button'}
          href={`${deskLink('mark')}?${new URLSearchParams({ scale: saved.id })}`}
        >
          {t(words.use)}
        </a>
        <DeleteButton name={title} text={t(words.remove)} onDelete={remove} />
      </div>
      <section className="card stack" aria-label={t(words.share)}>
        <h2>{t(words.share)}</h2>
        {essays.length > 0 && (
          <Choice
            label={t(words.withEssays)}
            hint={t(words.withEssaysHint)}
            checked={withEssays}
            onChange={() => setWithEssays(!withEssays)}
          />
        )}
        <div>
          <Button
            icon="download"
            onClick={() => downloadSharedFile(SCALE_FILE, name, { ...saved, essays: withEssays ? essays : [] })}
          >
            {t(words.export)}
          </Button>
        </div>
      </section>
    </DeskPage>
  );
}
