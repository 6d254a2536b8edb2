import { lazy, Suspense, type ReactElement } from 'react';
import { LINK_PURPOSES, type Vocabulary as VocabularyResult } from '../../../../engine/assessment';
import { Loading } from '../../../shared/design/Loading';
import { feedback } from '../../../shared/messages/feedback';
import { Spotlight } from './Spotlight';

const LevelShares = lazy(() => import('../../../shared/feedback/LevelShares'));

const words = feedback.vocabulary;

function Links({ links }: Pick<VocabularyResult, 'links'>): ReactElement {
  return (
    <div className="stack tight">
      <div>
        <h3>{words.links}</h3>
        <p className="muted small">
          {words.linkRange(new Set(links.map((link) => link.purpose)).size, LINK_PURPOSES.length)}
        </p>
      </div>
      <dl className="links">
        {LINK_PURPOSES.map((purpose) => {
          const used = links.filter((link) => link.purpose === purpose);
          return (
            <div key={purpose}>
              <dt>{words.purposes[purpose].name}</dt>
              <dd className="chips">
                {used.map(({ word, places }) => (
                  <Spotlight key={word} name={`link ${word}`} places={places}>
                    {word} {places.length > 1 && <small>{words.times(places.length)}</small>}
                  </Spotlight>
                ))}
                {used.length === 0 && (
                  <span className="muted small">{words.tryLink(words.purposes[purpose].example)}</span>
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
        <LevelShares shares={shares} summary={words.intro} />
      </Suspense>
      <div className="stack tight">
        <h3>{words.advanced}</h3>
        <div className="chips">
          {advanced.map(({ word, level, places }) => (
            <Spotlight key={word} name={`advanced ${word}`} places={places}>
              {word} <small className={`chip-level level-${level}`}>{level}</small>
            </Spotlight>
          ))}
          {advanced.length === 0 && <p className="muted small">{words.noAdvanced}</p>}
        </div>
      </div>
      {overused.length > 0 && (
        <div className="stack tight">
          <div>
            <h3>{words.overused}</h3>
            <p className="muted small">{words.overusedAdvice}</p>
          </div>
          <div className="chips">
            {overused.map(({ word, places }) => (
              <Spotlight key={word} name={`overused ${word}`} places={places}>
                {word} <small>{words.times(places.length)}</small>
              </Spotlight>
            ))}
          </div>
        </div>
      )}
      <Links links={links} />
    </div>
  );
}
