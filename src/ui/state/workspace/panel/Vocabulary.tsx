import { lazy, Suspense, type ReactElement } from 'react';
import { LINK_PURPOSES, type Vocabulary as VocabularyResult } from '../../../../engine/assessment';
import { Loading } from '../../../shared/design/Loading';
import { t } from '../../../shared/language/t';
import { feedback } from '../../../shared/messages/feedback';
import { Spotlight } from './Spotlight';

const LevelShares = lazy(() => import('../../../shared/feedback/LevelShares'));

const words = feedback.vocabulary;

function Links({ links }: Pick<VocabularyResult, 'links'>): ReactElement {
  return (
    <div className="stack tight">
      <div>
        <h3>{t(words.links)}</h3>
        <p className="muted small">
          {t(words.linkRange, { used: new Set(links.map((link) => link.purpose)).size, all: LINK_PURPOSES.length })}
        </p>
      </div>
      <dl className="links">
        {LINK_PURPOSES.map((purpose) => {
          const used = links.filter((link) => link.purpose === purpose);
          return (
            <div key={purpose}>
              <dt>{t(words.purposes[purpose].name)}</dt>
              <dd className="chips">
                {used.map(({ word, places }) => (
                  <Spotlight key={word} name={`link ${word}`} places={places}>
                    {word} {places.length > 1 && <small>{t(words.times, { count: places.length })}</small>}
                  </Spotlight>
                ))}
                {used.length === 0 && (
                  <span className="muted small">
                    {t(words.tryLink, { example: t(words.purposes[purpose].example) })}
                  </span>
                )}
              </dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}

export function Vocabulary({ vocabulary }: { vocabulary: VocabularyResult }): ReactElement {
  const { shares, advanced, overused, links } = vocabulary;
  return (
    <div className="stack">
      <Suspense fallback={<Loading />}>
        <LevelShares shares={shares} summary={t(words.intro)} />
      </Suspense>
      <div className="stack tight">
        <h3>{t(words.advanced)}</h3>
        <div className="chips">
          {advanced.map(({ word, level, places }) => (
            <Spotlight key={word} name={`advanced ${word}`} places={places}>
              {word} <small className={`chip-level level-${level}`}>{level}</small>
            </Spotlight>
          ))}
          {advanced.length === 0 && <p className="muted small">{t(words.noAdvanced)}</p>}
        </div>
      </div>
      {overused.length > 0 && (
        <div className="stack tight">
          <div>
            <h3>{t(words.overused)}</h3>
            <p className="muted small">{t(words.overusedAdvice)}</p>
          </div>
          <div className="chips">
            {overused.map(({ word, places }) => (
              <Spotlight key={word} name={`overused ${word}`} places={places}>
                {word} <small>{t(words.times, { count: places.length })}</small>
              </Spotlight>
            ))}
          </div>
        </div>
      )}
      <Links links={links} />
    </div>
  );
}
