import { useId, type ReactElement, type ReactNode } from 'react';
import { pointOf } from '../../../engine/teaching/points';
import { Examples } from './Examples';
import { RichText } from '../language/RichText';
import { t } from '../language/t';
import { lessons } from '../messages/lessons';
import { RULE_BODIES, WRITING_BODIES, type Body, type WritingBody } from './bodies';
import { writingLessonOf } from './names';
import { PAIRS, type PairWord } from './pairs';
import { ENGLISH, Prose, Specimen } from './Prose';
import { Trap } from './Trap';

type Heading = 'h2' | 'h3' | 'h4';

function Part({ as: Title, title, children }: { as: Heading; title: string; children: ReactNode }): ReactElement {
  return (
    <section className="stack tight">
      <Title>{title}</Title>
      {children}
    </section>
  );
}

function Phrases({ phrases, labelId }: { phrases: string[]; labelId?: string }): ReactElement {
  return (
    <ul className="lesson-phrases plain-list" aria-labelledby={labelId} {...ENGLISH}>
      {phrases.map((phrase) => (
        <li key={phrase}>{phrase}</li>
      ))}
    </ul>
  );
}

function Teaching({ body: { steps, contrast }, as }: { body: Body; as: Heading }): ReactElement {
  return (
    <>
      <Part as={as} title={t(lessons.why)}>
        <ol className="numbered-list" {...ENGLISH}>
          {steps.map(({ text, examples }) => (
            <li key={text}>
              <p>
                <Prose text={text} />
              </p>
              {examples.map((example) => (
                <Specimen key={example} text={example} />
              ))}
            </li>
          ))}
        </ol>
      </Part>
      {contrast && (
        <Part as={as} title={t(lessons.contrast)}>
          <div className="lesson-sides" {...ENGLISH}>
            {contrast.map(({ example, text }) => (
              <div key={example} className="lesson-side stack tight">
                <Specimen text={example} />
                <p className="muted">
                  <Prose text={text} />
                </p>
              </div>
            ))}
          </div>
        </Part>
      )}
    </>
  );
}

function Rewrite({ body, as }: { body: WritingBody; as: Heading }): ReactElement {
  return (
    <>
      <Part as={as} title={t(lessons.contrast)}>
        <div className="lesson-sides">
          {(['weak', 'better'] as const).map((version) => (
            <div key={version} className={`lesson-side lesson-${version} stack tight`}>
              <p className="eyebrow">{t(lessons[version])}</p>
              <Specimen text={body[version]} />
            </div>
          ))}
        </div>
      </Part>
      <Part as={as} title={t(lessons.phrases)}>
        <Phrases phrases={body.phrases} />
      </Part>
    </>
  );
}

function Word({ word, meaning, partners, example, as: Title }: PairWord & { as: Heading }): ReactElement {
  const labelId = useId();
  return (
    <section className="lesson-side stack tight">
      <Title className="lesson-word" {...ENGLISH}>
        {word}
      </Title>
      <p {...ENGLISH}>
        <Prose text={meaning} />
      </p>
      <Specimen text={example} />
      <p id={labelId} className="eyebrow">
        {t(lessons.partners)}
      </p>
      <Phrases phrases={partners} labelId={labelId} />
    </section>
  );
}

/** A lesson. It has no links, so a frame can show it in place. The caller gives the heading. */
export function Lesson({ id, headingLevel = 2 }: { id: string; headingLevel?: 2 | 3 | 4 }): ReactElement {
  const Title: Heading = `h${headingLevel}`;
  const [point, pair, writing] = [pointOf(id), PAIRS.get(id), WRITING_BODIES.get(id)];
  const rule = point?.lesson ?? writingLessonOf(id)?.rule;
  const body = RULE_BODIES.get(id) ?? writing;
  return (
    <div className="lesson stack loose">
      {rule && (
        <div className="lesson-rule stack tight">
          <p>
            <RichText message={rule} />
          </p>
          {point && <Examples examples={point.examples} />}
        </div>
      )}
      {pair && (
        <div className="lesson-sides">
          {pair.words.map((word) => (
            <Word key={word.word} as={Title} {...word} />
          ))}
        </div>
      )}
      {body && <Teaching body={body} as={Title} />}
      {writing && <Rewrite body={writing} as={Title} />}
      <Trap id={id} heading={<Title>{t(lessons.trap)}</Title>} />
      <p className="muted small">{t(lessons.modelWritten)}</p>
    </div>
  );
}
