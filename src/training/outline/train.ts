import type { OutlineModel } from '../../engine/outline/model';
import { Statements } from '../../engine/outline/statements';
import { writeModel } from '../models-folder';
import { fitRoles } from './fit-roles';
import { fitThin } from './fit-thin';
import { readLabelledEssays, twoSidedEssays } from './labelled-essays';
import { wordModels } from './material';
import { fitSpecificity } from './specificity';

const DIGITS = 4;

export async function trainOutline(corpora: string): Promise<void> {
  const { meanings, lexicon } = await wordModels();
  const specificity = fitSpecificity(meanings, lexicon);
  const statements = new Statements(meanings, lexicon, specificity);
  const essays = [
    ...readLabelledEssays(corpora, 'train'),
    ...twoSidedEssays(false, true),
    ...twoSidedEssays(false, false),
  ];
  const model: OutlineModel = {
    specificity,
    roles: await fitRoles(essays, statements),
    ...(await fitThin(corpora, statements)),
  };
  const rounded = (_key: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toFixed(DIGITS)) : value;
  writeModel('outline.bin', JSON.stringify(model, rounded));
}
