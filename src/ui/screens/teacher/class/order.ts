import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { scaleValueOf } from '../../../../classroom/class-set';
import { findMarkSystem, markToNumber } from '../../../../classroom/marks';
import { markOf } from '../../../../classroom/rubric';
import { hintsPer100Words } from '../../../../classroom/statistics';
import { asEdited } from '../../../../classroom/edited-answer';
import type { Work } from '../../../../classroom/work';
import { tabNotes } from '../../../../storage/notes';
import { notesOf, workName, type ClassView } from '../marking/view';

export const COLUMNS = ['name', 'level', 'words', 'rate', 'handedIn', 'notes', 'scale', 'mark', 'comment'] as const;
export type Column = (typeof COLUMNS)[number];

/** The order is fixed when a heading is pressed, so that a row does not jump away while it is marked. */
export interface Order {
  column: Column;
  direction: 'ascending' | 'descending';
  answerIds: string[];
}

/** By a set's id. The table, marking one by one, the sheets and the exports all follow it. */
export const useOrders = create<Partial<Record<string, Order>>>()(
  persist(() => ({}), {
    name: 'table-orders',
    storage: createJSONStorage(() => ({
      getItem: (name) => tabNotes.get(name),
      setItem: (name, value) => tabNotes.set(name, value),
      removeItem: (name) => tabNotes.remove(name),
    })),
  }),
);

export function inOrder(works: Work[], order: Order | undefined): Work[] {
  const places = new Map(order?.answerIds.map((id, place) => [id, place]));
  const placeOf = ({ drafts }: Work): number =>
    Math.min(places.size, ...drafts.flatMap(({ id }) => places.get(id) ?? []));
  return works.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function sortBy(view: ClassView, column: Column, direction: Order['direction'], isHidden: boolean): void {
  const system = findMarkSystem(view.works.map(({ answer, rubric }) => markOf(answer, rubric)));
  const keys: Record<Column, (work: Work) => string | number | null | undefined> = {
    name: (work) => workName(work, isHidden),
    level: ({ answer }) => asEdited(answer).cefr,
    words: ({ answer }) => asEdited(answer).result?.wordCount,
    rate: ({ answer }) => hintsPer100Words(answer),
    handedIn: ({ answer }) => answer.handedInAt,
    notes: (work) => notesOf(work, view, isHidden).join() || undefined,
    scale: ({ answer }) => scaleValueOf(answer, view.scale),
    mark: ({ answer, rubric }) => markToNumber(system, markOf(answer, rubric)),
    comment: ({ answer }) => answer.comment || undefined,
  };
  const { compare } = new Intl.Collator('en', { numeric: true });
  const sign = direction === 'ascending' ? 1 : -1;
  const answerIds = view.works
    .map((work) => ({ id: work.answer.id, key: keys[column](work) ?? undefined }))
    .sort(({ key: a }, { key: b }) => {
      // Empty cells go last in both directions.
      if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
      return sign * (typeof a === 'number' ? a - Number(b) : compare(a, String(b)));
    })
    .map(({ id }) => id);
  useOrders.setState({ [view.set.id]: { column, direction, answerIds } });
}
