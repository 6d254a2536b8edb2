import { join } from 'node:path';
import { ESSAY_ROLES, type EssayRole } from '../../engine/outline/essay-roles';
import { readModelJson } from '../../engine/model-files';
import type { OutlineModel } from '../../engine/outline/model';
import { Outliner, type Content } from '../../engine/outline/outliner';
import type { OutlinePart } from '../../engine/outline/parts';
import { textKindOf } from '../../engine/teaching/advice/genre';
import { overlapsAnyOf } from '../../engine/text/span';
import { splitSentences } from '../../engine/text/sentences';
import { creditFor } from '../../engine/scoring/credit';
import { readAsag } from '../corpora/asag';
import { readFce } from '../corpora/fce';
import { readLines } from '../corpora/files';
import { genreOf, promptOf } from '../corpora/prompts';
import { writeFigures } from '../docs';
import { committedModels } from '../models-folder';
import { markdownTable } from '../report';
import { study } from '../scoring/studied';
import { hardHonestTexts, hollowTexts } from './hollow-texts';
import { readLabelledEssays, twoSidedEssays, type LabelledEssay } from './labelled-essays';
import { honestTexts, wordModels } from './material';

type Read = (texts: { text: string; prompt?: string; genre?: string }[]) => Promise<Content[]>;
type Compared = LabelledEssay & { content: Content };

function share(verdicts: boolean[]): string {
  const count = verdicts.filter(Boolean).length;
  return `${count} of ${verdicts.length} (${Math.round((100 * count) / Math.max(1, verdicts.length))}%)`;
}

/** Whether each sentence that is given this role has it. */
function namings({ content, roles }: Compared, role: EssayRole): boolean[] {
  const starts = [...content.roles].flatMap(([start, named]) => (named === role ? start : []));
  return starts.map((start) => overlapsAnyOf(roles[role] ?? [])({ start, end: start + 1 }));
}

/** Whether each question for this part is about a paragraph, or an essay, that does lack it. */
function questions({ content, roles, text }: Compared, role: EssayRole): boolean[] {
  return (content.outline?.sections ?? [])
    .filter(({ parts }) => parts.some(({ part, place }) => part === role && !place))
    .map(({ paragraph = { start: 0, end: text.length } }) => !overlapsAnyOf(roles[role] ?? [])(paragraph));
}

async function roleTable(essays: LabelledEssay[], read: Read): Promise<string> {
  const all = (await read(essays)).map((content, at) => ({ ...essays[at]!, content }));
  const row = (name: string, role: EssayRole, among: Compared[]): string[] => [
    name,
    share(among.filter(({ roles }) => roles[role]?.length).map((each) => namings(each, role).includes(true))),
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

/** How the page words the position, and how often an essay that takes no side is asked for one. */
async function positionFigures(essays: LabelledEssay[], read: Read): Promise<string> {
  const shown = async (texts: LabelledEssay[]): Promise<(OutlinePart & { isRight: boolean })[]> =>
    (await read(texts)).flatMap(({ outline }, at) => {
      const found = outline?.sections.flatMap(({ parts }) => parts).find(({ part }) => part === 'position');
      const isRight = Boolean(found?.place && overlapsAnyOf(texts[at]!.roles.position ?? [])(found.place));
      return found ? { ...found, isRight } : [];
    });
  const real = await shown(essays);
  const [without, withOne] = [await shown(twoSidedEssays(true, false)), await shown(twoSidedEssays(true, true))];
  const rightAmong = (isUnsure?: true): string =>
    share(real.filter((each) => each.place && each.isUnsure === isUnsure).map(({ isRight }) => isRight));
  const asked = (parts: OutlinePart[]): string => share(parts.map(({ place, isUnsure }) => !place || !!isUnsure));
  return markdownTable(
    ['On the page', 'Essays'],
    [
      ['"This seems to be your opinion" is right', rightAmong()],
      ['"Is this your opinion?" is right', rightAmong(true)],
      ['The plan asks for an opinion, in model-written essays that take no side', asked(without)],
      ['It asks in the same essays with an opinion added', asked(withOne)],
    ],
  );
}

/** A line of parts.tsv is a corpus, a text's id, a part, two offsets, and whether they are that part. Any other place counts as wrong. */
async function partTable(corpora: string, read: Read): Promise<string> {
  const labels = new Set(readLines(join(import.meta.dirname, 'parts.tsv')));
  const fields = [...labels].map((line) => line.split('\t'));
  const texts = readFce(corpora, 'dev').filter(({ id }) => fields.some(([, labelled]) => labelled === id));
  const contents = await read(texts.map((each) => ({ text: each.text, prompt: promptOf(each), genre: genreOf(each) })));
  const shown = contents.flatMap(({ outline }, at) =>
    (outline?.sections ?? []).flatMap(({ parts }) => parts.map((each) => ({ ...each, id: texts[at]!.id }))),
  );
  return markdownTable(
    ['Part', 'Quoted', 'Quotations that are it'],
    [...new Set(fields.map(([, , part]) => part))].map((name) => {
      const own = shown.filter(({ part }) => part === name);
      const verdicts = own.flatMap(({ id, part, place }) =>
        place ? labels.has(['fce', id, part, place.start, place.end, true].join('\t')) : [],
      );
      return [`\`${name}\``, share(own.map(({ place }) => place !== null)), share(verdicts)];
    }),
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
      return outliner.read(
        input,
        sentences,
        uncredited,
        textKindOf(input.genre ?? 'essay', input.genre ? (input.prompt ?? '') : '', false),
      );
    });
  const essays = readLabelledEssays(corpora, 'dev');
  return [
    writeFigures('docs/content.md', 'roles', await roleTable(essays, read)),
    writeFigures('docs/content.md', 'position', await positionFigures(essays, read)),
    writeFigures('docs/content.md', 'parts', await partTable(corpora, read)),
    writeFigures('docs/content.md', 'thin', await thinTable(corpora, read)),
  ].join('\n\n');
}
