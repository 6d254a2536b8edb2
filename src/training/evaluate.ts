import { reportClaims } from './claims/figures';
import { reportRightUses } from './claims/right-uses';
import { runJob } from './command';
import { writeFigures } from './docs';
import { reportHints } from './hints/figures';
import { reportLabels } from './hints/labels';
import { reportSuppressors } from './hints/suppressors';
import { reportLinkLengths } from './link-lengths';
import { reportOutline } from './outline/figures';
import { evaluateParser } from './parser/train';
import { reportChartFigures } from './points/chart-figures';
import { reportPoints } from './points/figures';
import { reportRules } from './rules/figures';
import { reportScores } from './scoring/figures';
import { evaluateRelevance } from './scoring/relevance';
import { reportTeachingPoints } from './teaching/figures';
import { reportConfusions } from './teaching/pairs';

// Each prints Markdown tables. Those that choose a setting never read the test essays' marks.
await runJob('evaluate', {
  hints: async (corpora) => writeFigures('docs/hints.md', 'hints', await reportHints(corpora, 'test')),
  'hints-dev': (corpora) => reportHints(corpora, 'dev'),
  labels: async (corpora) => writeFigures('docs/hints.md', 'labels', await reportLabels(corpora)),
  rules: reportRules,
  suppressors: reportSuppressors,
  outline: reportOutline,
  parser: (corpora) => evaluateParser(corpora, 'test'),
  scores: reportScores,
  relevance: async (corpora) => writeFigures('docs/scoring.md', 'relevance', await evaluateRelevance(corpora, 'test')),
  'relevance-dev': (corpora) => evaluateRelevance(corpora, 'dev'),
  points: reportPoints,
  'chart-figures': reportChartFigures,
  teaching: reportTeachingPoints,
  confusions: reportConfusions,
  claims: reportClaims,
  'right-uses': reportRightUses,
  links: async (corpora) => writeFigures('docs/class-files.md', 'links', await reportLinkLengths(corpora)),
});
