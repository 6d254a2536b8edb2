import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ChartData, FigureFinding } from '../../engine/assessment';
import { seededRandom } from '../../engine/maths/random';
import { figuresIn } from '../../engine/task/chart-figures';
import { splitSentences } from '../../engine/text/sentences';
import { replaceSpan } from '../../engine/text/span';
import { writeFigures } from '../docs';
import { markdownTable, progress } from '../report';
// Model-written and true, by the ids of their tasks.
import descriptions from './chart-descriptions.json';
import { share } from './figures';

const CONTENT = join(import.meta.dirname, '..', '..', '..', 'content');
const DRAWS = 10;

function builtInTasks(): { id: string; prompt: string; chart?: ChartData }[] {
  const files = [
    ...readdirSync(join(CONTENT, 'tasks')).map((name) => join('tasks', name)),
    join('exams', 'tasks.json'),
  ];
  return files.flatMap((file) => JSON.parse(readFileSync(join(CONTENT, file), 'utf8')) as []);
}

/** An invented figure is a true one swapped for a whole number up to the chart's greatest, which is not in its data. */
export function reportChartFigures(): string {
  const [tasks, random] = [builtInTasks(), seededRandom(1)];
  const [whenTrue, whenInvented]: [boolean[], boolean[]] = [[], []];
  for (const [id, texts] of Object.entries(descriptions)) {
    const { prompt, chart } = tasks.find((task) => task.id === id) ?? {};
    if (!chart) throw new Error(`No built-in task with a chart has the id ${id}`);
    const check = (text: string): FigureFinding[] => figuresIn({ text, prompt }, chart, splitSentences(text));
    const data = chart.series.flatMap(({ values }) => values);
    const others = Array.from({ length: Math.max(...data) }, (_, at) => at + 1).filter((each) => !data.includes(each));
    for (const text of texts) {
      for (const figure of check(text)) {
        whenTrue.push(!figure.isInChart);
        if (!figure.isInChart)
          progress(
            `Asked about ${text.slice(figure.start, figure.end)} in: ${text.slice(figure.sentence.start, figure.sentence.end)}`,
          );
        for (let draw = 0; draw < DRAWS; draw++) {
          const changed = replaceSpan(text, figure, String(others[Math.floor(random() * others.length)]));
          whenInvented.push(check(changed).some(({ start, isInChart }) => start === figure.start && !isInChart));
        }
      }
    }
  }
  const rows = [
    ['True', share(whenTrue)],
    ['Invented', share(whenInvented)],
  ];
  return writeFigures('docs/content.md', 'chart-figures', markdownTable(['Figures', 'Asked about'], rows));
}
