import type { ReactElement } from 'react';
import { NO_LEVEL, type OwnRemark } from '../../../../classroom/edits';
import type { Style } from '../../../../classroom/focus';
import type { Band, RubricPart } from '../../../../classroom/rubric';
import type { Verdict } from '../../../../classroom/rulings';
import { classAnswers, classSets, demos, scales, schoolClasses, setTasks } from '../../../../classroom/records';
import { halfLevelOf } from '../../../../engine/scales';
import type { Span } from '../../../../engine/text/span';
import { differencesOf, kindOf, type Fact, type FactCollection, type Factual } from '../../../../storage/facts';
import type { Task } from '../../../../storage/task';
import { Button } from '../../../shared/design/Button';
import { Notice } from '../../../shared/design/Notice';
import { textOf } from '../../../shared/feedback/context';
import { quote } from '../../../shared/feedback/explain';
import { formatTime } from '../../../shared/language/format';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { classSet } from '../../../shared/messages/class-set';
import { rubric } from '../../../shared/messages/rubric';
import { demo } from '../../../shared/messages/demo';
import { lengthLabel } from '../../../shared/tasks/length';
import { database } from '../../../state/saved/database';
import { useOwnRecords } from '../../../state/saved/profile';
import { deskLink, nameOf, titleOf, writer } from '../desk/desk';
import type { People } from '../people/people';
import { topicName, wordsFor } from '../../../shared/feedback/remarks';
import { once } from '../desk/undo';

const words = changes.differences;
type Kind = keyof typeof words.what;

/** `text` is the one that the record's places are in. */
function describe({ key, value }: Fact, text: string, people?: People): string {
  const kind = kindOf(key) as Kind;
  const learnerName = (): string => {
    const learner = people?.roster.learners.find(({ id }) => id === value);
    return learner ? nameOf(learner) : t(words.gone);
  };
  const rubrics = people?.sets.flatMap((set) => set.rubrics) ?? [];
  const inCriterion = ({ criterion, points }: Band): string => {
    const name = rubrics.flatMap(({ criteria }) => criteria).find(({ id }) => id === criterion)?.name;
    return [name, t(words.band, { points })].filter(Boolean).join(' · ');
  };
  if (value === null || value === '') {
    const absent: Partial<Record<Kind, string>> = {
      removed: t(words.back),
      cut: t(words.back),
      dismissed: t(words.back),
      withheld: t(words.goesBack),
      left: t(words.stays),
      learner: t(words.notListed),
    };
    return absent[kind] ?? t(words.nothing);
  }
  switch (kind) {
    case 'level':
      return value === NO_LEVEL ? t(classSet.answer.giveNoLevel) : halfLevelOf(value as number);
    case 'dismissed':
      return t(words.removed, { words: String(value).replace('-', ' ') });
    case 'verdict':
      return `${(value as Verdict).point} · ${t(classSet.rulings.verdicts[(value as Verdict).verdict])}`;
    case 'style':
      return t(classSet.focus.styles[value as Style]);
    case 'withheld':
      return `${t(classSet.focus.withheld)}: ${topicName(String(value))}`;
    case 'band':
      return inCriterion(value as Band);
    case 'descriptor':
      return `${inCriterion(value as Band)} · ${(value as RubricPart<'descriptor'>).text}`;
    case 'criterion': {
      const { name, top, evidence } = value as RubricPart<'criterion'>;
      return [t(rubric.heading, { name, top }), t(rubric.editor.evidences[evidence])].join(' · ');
    }
    case 'rubric': {
      const head = value as RubricPart<'rubric'>;
      return `${titleOf(head)} · ${t(rubric.editor.totals[head.total])}`;
    }
    case 'rubricId':
      return rubrics.find(({ id }) => id === value)?.title ?? t(words.gone);
    case 'own': {
      const remark = value as OwnRemark;
      const said = [quote(textOf(text, remark)), ...Object.values(wordsFor(remark, text))].filter(Boolean).join(' · ');
      return remark.isRemoved ? t(words.removed, { words: said }) : said;
    }
    case 'removed':
    case 'cut':
      return t(words.removed, { words: quote(textOf(text, value as Span)) });
    case 'learnerId':
      return learnerName();
    case 'left':
      return t(words.hasLeft, { name: learnerName() });
    case 'learner':
      return (value as { name: string }).name || t(words.nothing);
    case 'email':
      return (value as string[])[1] ?? '';
    case 'createdAt':
      return formatTime.shortDate(value as number);
    case 'task': {
      const { title, prompt, points, words: range, level, minutes } = value as Task;
      const limits = [level, range && lengthLabel(range), minutes && t(words.minutes, { minutes })];
      return [title, prompt, ...points, ...limits].filter(Boolean).join(' · ');
    }
    case 'scaleId':
      return database.get(scales, String(value))?.name ?? t(words.gone);
    case 'setId':
    case 'classId': {
      const holder = database.get(classSets, String(value)) ?? database.get(schoolClasses, String(value));
      return holder ? titleOf(holder) : t(words.gone);
    }
    default:
      return String(value);
  }
}

interface DifferencesProps<T extends Factual> {
  collection: FactCollection<T>;
  record: T;
  people?: People;
  hide?(text: string): string;
}

/** Each thing that was changed in two places without sight of each other, for the teacher to choose. */
export function Differences<T extends Factual>(props: DifferencesProps<T>): ReactElement[] {
  const { collection, record, people, hide = String } = props;
  const text = 'text' in record ? String(record.text) : '';
  return differencesOf(collection, record).map((difference) => {
    const { shown, other } = difference;
    const title = t(words.title, { what: t(words.what[kindOf(shown.key) as Kind]) });
    const keep = (value: unknown): void => writer.settle(collection, record.id, difference, value);
    return (
      <section key={shown.key + other.by} className="difference no-print" aria-label={title}>
        <Notice tone="warning" title={title}>
          <p className="small">{t(words.text)}</p>
          {[shown, other].map((fact) => {
            const [version, when] = [hide(describe(fact, text, people)), formatTime.moment(fact.at)];
            return (
              <div key={fact.by} className="row spread version">
                <div>
                  <p className="version-text">{version}</p>
                  <p className="muted small">{fact === shown ? t(words.inUse, { when }) : when}</p>
                </div>
                <Button small aria-label={t(words.keepOne, { version })} onClick={once(() => keep(fact.value))}>
                  {t(words.keep)}
                </Button>
              </div>
            );
          })}
          {shown.key === 'comment' && shown.value !== '' && other.value !== '' && (
            <Button small onClick={once(() => keep([other.value, shown.value].join('\n')))}>
              {t(words.both)}
            </Button>
          )}
        </Notice>
      </section>
    );
  });
}

/** For the desk's first page, so that a difference in an old set is not left unseen. */
export function AllDifferences(): ReactElement {
  const [answers = [], sets = [], classes = []] = [
    useOwnRecords(classAnswers),
    useOwnRecords(classSets),
    useOwnRecords(schoolClasses),
  ];
  const [tasks = [], shown = []] = [useOwnRecords(setTasks), useOwnRecords(demos)];
  const countIn = <T extends Factual>(collection: FactCollection<T>, records: T[]): number =>
    records.reduce((count, record) => count + differencesOf(collection, record).length, 0);
  const differing = answers.filter((answer) => countIn(classAnswers, [answer]) > 0);
  const places = [
    ...classes.map((one) => [titleOf(one), deskLink('term', one.id), countIn(schoolClasses, [one])] as const),
    ...sets.map((set) => {
      const own = differing.filter(({ setId }) => setId === set.id);
      return [titleOf(set), deskLink('class', set.id), countIn(classSets, [set]) + countIn(classAnswers, own)] as const;
    }),
    [t(demo.title), deskLink('demo'), countIn(demos, shown)] as const,
  ].filter(([, , count]) => count > 0);
  return (
    <>
      {places.length > 0 && (
        <Notice tone="warning" title={t(words.waiting)}>
          {places.map(([title, href, count]) => (
            <p key={href}>
              <a href={href}>{title}</a>: {t(words.count, { count })}
            </p>
          ))}
        </Notice>
      )}
      {tasks.map((task) => (
        <Differences key={task.id} collection={setTasks} record={task} />
      ))}
    </>
  );
}
