import { ESSAY_ROLES } from '../../engine/outline/essay-roles';
import type { OutlineModel } from '../../engine/outline/model';
import { roleFeatures } from '../../engine/outline/role-features';
import type { Statements } from '../../engine/outline/statements';
import { overlapsAnyOf } from '../../engine/text/span';
import { tokenise } from '../../engine/text/tokens';
import { readCached } from '../encoder/cached-readings';
import type { LabelledEssay } from './labelled-essays';
import { fitVectorHead } from './vector-head';

/** Chosen by cross-validation on the training essays. */
const [SHRINK, RIDGE] = [0.25, 2];

export async function fitRoles(essays: LabelledEssay[], statements: Statements): Promise<OutlineModel['roles']> {
  const rows = (await readCached(essays)).flatMap((sentences, at) => {
    const { prompt = '', roles } = essays[at]!;
    const prose = sentences.filter(({ isLabel }) => !isLabel).map((each) => statements.of(each));
    const features = roleFeatures(prose, statements.wordingOf(tokenise(prompt)));
    return prose.map((sentence, index) => ({ sentence, roles, features: features[index]! }));
  });
  const heads = ESSAY_ROLES.map((role) => {
    const samples = rows.flatMap(({ sentence, roles: { [role]: places }, features }) =>
      places ? { features, vector: sentence.reading.vector, label: overlapsAnyOf(places)(sentence) } : [],
    );
    return [role, fitVectorHead(samples, SHRINK, RIDGE)];
  });
  return Object.fromEntries(heads) as OutlineModel['roles'];
}
