import type { Criterion, Rubric } from '../../../../classroom/rubric';
import { t } from '../../../shared/language/t';
import { rubric as words } from '../../../shared/messages/rubric';

export function criterionName({ criteria }: Rubric, criterion: Criterion): string {
  return criterion.name.trim() || t(words.unnamed, { number: criteria.indexOf(criterion) + 1 });
}

/** For a spreadsheet. The range tells a teacher what to type, and keeps "Name" or "Comment" from being misread. */
export function criterionHeadings(rubric: Rubric): { heading: string; criterion: Criterion }[] {
  return rubric.criteria.map((criterion) => ({
    heading: t(words.heading, { name: criterionName(rubric, criterion), top: criterion.top }),
    criterion,
  }));
}
