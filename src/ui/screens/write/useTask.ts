import { useEffect } from 'react';
import { create } from 'zustand';
import { ownPrompts, writings } from '../../../storage/records';
import type { Task } from '../../../storage/task';
import { useOwnRecords } from '../../state/saved/profile';

const useLibrary = create<{ tasks?: Task[]; failure?: unknown }>(() => ({}));

/** The learner's own task, a built-in one, or the copy kept with a text. Undefined while loading; null if none. */
export function useTask(id: string | null | undefined): Task | null | undefined {
  const { tasks, failure } = useLibrary();
  const own = useOwnRecords(ownPrompts);
  const texts = useOwnRecords(writings);
  useEffect(() => {
    if (!id) return;
    import('../../shared/tasks/library').then(
      ({ LIBRARY }) => useLibrary.setState({ tasks: LIBRARY, failure: undefined }),
      (error: unknown) => useLibrary.setState({ failure: error }),
    );
  }, [id]);

  if (!id) return null;
  if (failure) throw failure;
  if (!own || !tasks || !texts) return undefined;
  return [...own, ...tasks, ...texts.map(({ task }) => task)].find((task) => task?.id === id) ?? null;
}
