import { ESSAY_ROLES, type EssayRole } from '../../engine/outline/essay-roles';
import { readModelJson } from '../../engine/model-files';
import type { OutlineModel } from '../../engine/outline/model';
import { Outliner, type Content } from '../../engine/outline/outliner';
import { overlapsAnyOf } from '../../engine/text/span';
import { splitSentences } from '../../engine/text/sentences';
import { creditFor } from '../../engine/scoring/credit';
import { readAsag } from '../corpora/asag';
import { writeFigures } from '../docs';
import { committedModels } from '../models-folder';
import { markdownTable } from '../report';
import { study } from '../scoring/studied';
import { hardHonestTexts, hollowTexts } from './hollow-texts';
import { readLabelledEssays, type LabelledEssay } from './labelled-essays';
import { honestTexts, wordModels } from './material';

type Read = (texts: { text: string; prompt?: string }[]) => Promise<Content[]>;
type Compared = LabelledEssay & { content: Content };

function share(verdicts: boolean[]): string {
  const count = verdicts.filter(Boolean).length;
  return `${count} of ${verdicts.length} (${Math.round((100 * count) / Math.max(1, verdicts.length))}%)`;
}

/** Whether each sentence that is given this role has it. */
function namings({ content, roles }: Compared, role: EssayRole): boolean[] {
  const starts = [...content.roles].flatMap(([start, named]) => (named === role ? start : []));
  return starts.map((start) => overlapsAnyOf(roles[role])({ start, end: start + 1 }));
}

/** Whether each question for this part is about a paragraph, or an essay, that does lack it. */
function questions({ content, roles, text }: Compared, role: EssayRole): boolean[] {
  return (content.outline?.sections ?? [])
    .filter(({ parts }) => parts.some(({ part, place }) => part === role && !place))
    .map(({ paragraph = { start: 0, end: text.length } }) => !overlapsAnyOf(roles[role])(paragraph));
}

async function roleTable(essays: LabelledEssay[], read: Read): Promise<string> {
  const all = (await read(essays)).map((content, at) => ({ ...essays[at]!, content }));
  const row = (name: string, role: EssayRole, among: Compared[]): string[] => [
    name,
    share(among.filter(({ roles }) => roles[role].length > 0).map((each) => namings(each, role).includes(true))),
    share(among.flatMap((each) => namings(each, role))),
    share(among.flatMap((each) => questions(each, role))),
  ];
  const [asked, free] = [true, false].map((wanted) => all.filter(({ prompt }) => Boolean(prompt) === wanted));
  return markdownTable(
    ['Role', 'Found, in essays that have one', 'Sentences so named that are it', 'Questions where it is missing'],
    [
      ...ESSAY_ROLES.map((role) => row(`\`${role}\``, role, all)),
      row('`position`, with a prompt', 'position', asked!),
      row('`position`, with none', 'position', free!),
    ],
  );
}

async function thinTable(corpora: string, read: Read): Promise<string> {
  const real = honestTexts(corpora, 'dev');
  const groups: [string, { text: string; prompt?: string }[]][] = [
    ['Model-written to say nothing', hollowTexts(true)],
    ['Model-written to be abstract or plain, but to say something', hardHonestTexts(true)],
    ...[...new Set(real.map(({ group }) => group))]
      .sort()
      .map((name): [string, typeof real] => [name, real.filter(({ group }) => group === name)]),
    ['CEFR-ASAG', readAsag(corpora)],
  ];
  const flagged = async (texts: Parameters<Read>[0]): Promise<string> =>
    share((await read(texts)).map(({ isThin }) => isThin));
  const rows: string[][] = [];
  for (const [name, texts] of groups) {
    const withPrompt = texts.some(({ prompt }) => prompt) ? await flagged(texts) : '';
    rows.push([name, withPrompt, await flagged(texts.map(({ text }) => ({ text })))]);
  }
  return markdownTable(['Texts', 'Flagged, with the prompt', 'Flagged, without'], rows);
}

/** Writes docs/content.md's figures, from texts that no head was fitted on and that chose no setting. */
export async function reportOutline(corpora: string): Promise<string> {
  const { meanings, lexicon } = await wordModels();
  const outliner = new Outliner(meanings, lexicon, await readModelJson<OutlineModel>(committedModels, 'outline.bin'));
  const read: Read = async (texts) =>
    (await study(texts)).map((sentences, at) => {
      const input = texts[at]!;
      const { uncredited } = creditFor(sentences, splitSentences(input.prompt ?? ''));
      return outliner.read(input, sentences, uncredited, 'essay');
    });
  return [
    writeFigures('docs/content.md', 'roles', await roleTable(readLabelledEssays(corpora, 'dev'), read)),
    writeFigures('docs/content.md', 'thin', await thinTable(corpora, read)),
  ].join('\n\n');
}
