import { memo, useState, type CSSProperties, type ReactElement } from 'react';
import { Bar, BarChart, LabelList, XAxis } from 'recharts';
import { within } from '../../../../classroom/edits';
import { commonTopics, examplesOf, levelSpread, medianScore, type Topic } from '../../../../classroom/statistics';
import { asEdited } from '../../../../classroom/edited-answer';
import { countsForSet, notHandedIn, type Work } from '../../../../classroom/work';
import { halfLevelOf } from '../../../../engine/scales';
import { Chart } from '../../../shared/charts/Chart';
import { AXIS, SERIES } from '../../../shared/charts/style';
import { Button } from '../../../shared/design/Button';
import { Icon } from '../../../shared/design/Icon';
import { textOf } from '../../../shared/feedback/context';
import { MarkedText } from '../../../shared/feedback/MarkedText';
import { t } from '../../../shared/language/t';
import { classSet as words } from '../../../shared/messages/class-set';
import { deskLink } from '../desk/desk';
import { Figures } from '../desk/parts';
import { useHider } from '../people/people';
import { topicName } from '../../../shared/feedback/remarks';
import type { ClassView } from '../marking/view';

const FIRST_TOPICS = 5;
const LISTED_EXAMPLES = 3;

function Spread({ answers }: Pick<ClassView, 'answers'>): ReactElement {
  const spread = levelSpread(answers);
  const data = spread.map((bar) => ({ ...bar, fill: `var(--level-${bar.level})` }));
  const rows = spread.map(({ level, learners }) => [level, learners]);
  return (
    <Chart
      title={t(words.spread.title)}
      table={{ columns: words.spread.columns.map((column) => t(column)), rows }}
      height={200}
    >
      <BarChart data={data} accessibilityLayer={false} margin={{ top: 22 }}>
        <XAxis {...AXIS} dataKey="level" interval={0} />
        <Bar {...SERIES} dataKey="learners" radius={[6, 6, 0, 0]} maxBarSize={56}>
          <LabelList dataKey="learners" position="top" />
        </Bar>
      </BarChart>
    </Chart>
  );
}

function Examples({ topic, view }: { topic: Topic; view: ClassView }): ReactElement {
  const hide = useHider(view.people);
  return (
    <div className="kind-examples stack tight">
      {examplesOf(view.works.filter(countsForSet), topic)
        .slice(0, LISTED_EXAMPLES)
        .map(({ work: { answer }, sentence, remark }) => (
          <MarkedText
            key={answer.id}
            text={textOf(hide(asEdited(answer).text), sentence)}
            hints={within(sentence, [remark])}
          />
        ))}
      <div>
        <a className="button small" href={`#/projector?${new URLSearchParams({ set: view.set.id, point: topic })}`}>
          <Icon name="teacher" /> {t(words.errors.project)}
        </a>
      </div>
    </div>
  );
}

function CommonErrors({ view }: { view: ClassView }): ReactElement {
  const works = view.works.filter(countsForSet);
  const common = commonTopics(works);
  const [showsAll, setShowsAll] = useState(false);
  const [opened, setOpened] = useState<Topic>();
  return (
    <section className="card stack tight" aria-label={t(words.errors.title)}>
      <h2>{t(words.errors.title)}</h2>
      <p className="muted small">{t(common.length === 0 ? words.errors.none : words.errors.choose)}</p>
      {common.slice(0, showsAll ? undefined : FIRST_TOPICS).map(({ topic, learners, places }) => (
        <div key={topic}>
          <button
            type="button"
            className="kind-row"
            aria-expanded={opened === topic}
            onClick={() => setOpened(opened === topic ? undefined : topic)}
          >
            <strong>{topicName(topic)}</strong>
            <span className="muted small">{t(words.errors.count, { learners, hints: places })}</span>
            <span className="desk-bar" style={{ '--share': `${(100 * learners) / works.length}%` } as CSSProperties} />
          </button>
          {opened === topic && <Examples topic={topic} view={view} />}
        </div>
      ))}
      <div className="row spread">
        {common.length > 0 && (
          <a className="button small" href={deskLink('class', view.set.id, 'worksheet')}>
            <Icon name="print" /> {t(words.errors.worksheet)}
          </a>
        )}
        {!showsAll && common.length > FIRST_TOPICS && (
          <Button variant="quiet" small onClick={() => setShowsAll(true)}>
            {t(words.errors.all, { count: common.length })}
          </Button>
        )}
      </div>
    </section>
  );
}

export const Overview = memo(function Overview({ view }: { view: ClassView }): ReactElement {
  const works = view.works.filter(countsForSet);
  const answers = works.map(({ answer }) => answer);
  const missing = notHandedIn(view.people.roster, works).length;
  const isAlike = ({ answer }: Work): boolean => view.alike.has(answer.id) && !answer.dismissed.includes('alike');
  const middle = medianScore(answers);
  return (
    <div className="desk-columns class-overview">
      <div className="card stack">
        <Figures
          figures={[
            [t(words.figures.learners), new Set(works.map(({ learner }) => learner)).size + missing],
            [t(words.figures.level), middle === undefined ? '–' : halfLevelOf(middle)],
            [t(words.figures.unanswered), missing],
            [t(words.figures.alike), works.filter(isAlike).length],
          ]}
        />
        <Spread answers={answers} />
      </div>
      <CommonErrors view={view} />
    </div>
  );
});
