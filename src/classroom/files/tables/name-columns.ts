import type { Ambiguity } from '../../input/problems';
import { isMost, plainWords } from '../../input/text';
import { fullest, headed, type Column } from './column';
import { ASKS_NAME } from '../headings/heading-words';

interface NameColumns {
  name?: Column;
  surname?: Column;
  ambiguities: Ambiguity[];
}

const asksName = ({ heading }: Column): boolean => ASKS_NAME.test(plainWords(heading));
const hasFullNames = ({ cells }: Column): boolean => isMost(cells, (cell) => /^\p{Lu}.* \p{Lu}/u.test(cell));
const likenessOf = (column: Column): number =>
  column.variety + Number(asksName(column)) + Number(hasFullNames(column)) / 2;

/** `isSurnameFirst` is the order for two columns whose headings are unknown. */
export function findNameColumns(columns: Column[], isSurnameFirst: boolean): NameColumns {
  const [fullName, firstName, surname] = (['name', 'first-name', 'surname'] as const).map((meaning) =>
    fullest(headed(columns, meaning)),
  );
  const unheaded = headed(columns, undefined)
    .filter(({ holds, variety }) => holds === 'names' && variety > 1 / 3)
    .sort((a, b) => likenessOf(b) - likenessOf(a));
  const beside = (column: Column): Column | undefined =>
    unheaded.find(({ index }) => Math.abs(index - column.index) === 1);

  if (firstName) return { name: firstName, surname: surname ?? fullName, ambiguities: [] };
  if (fullName) return { name: fullName, surname, ambiguities: [] };
  if (surname)
    return beside(surname) ? { name: beside(surname), surname, ambiguities: [] } : { name: surname, ambiguities: [] };

  const [best, second] = unheaded;
  const standIn =
    fullest(columns.filter(({ holds, meaning }) => holds === 'emails' || meaning === 'email')) ??
    fullest(headed(columns, 'username')) ??
    fullest(headed(columns, 'author'));
  if (!best || (standIn && !asksName(best) && !hasFullNames(best) && best.index > standIn.index)) {
    return { name: standIn, ambiguities: [] };
  }
  const isClose = second !== undefined && likenessOf(best) - likenessOf(second) < 0.5;
  const ambiguities: Ambiguity[] = isClose
    ? [{ about: 'which-name', value: best.heading || (best.cells[0] ?? '') }]
    : [];
  const other = beside(best);
  // Two neighbours are the halves of a name, unless one of them is a whole name already.
  const isPair = other && other.variety > 0.5 && (isSurnameFirst || (!hasFullNames(best) && !hasFullNames(other)));
  if (!isPair || asksName(best) !== asksName(other)) return { name: best, ambiguities };
  const [name, last] = best.index < other.index === isSurnameFirst ? [other, best] : [best, other];
  const value = [name, last].map(({ heading, cells }) => heading || cells[0]).join(' + ');
  return { name, surname: last, ambiguities: [{ about: 'which-name', value }] };
}
