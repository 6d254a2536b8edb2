import { createStore, type Mutate, type StoreApi } from 'zustand';
import { subscribeWithSelector } from 'zustand/middleware';
import { countWords } from '../../../engine/text/tokens';
import { contentOf, DEFAULT_SETTINGS, NO_CONTENT, type Content, type Settings } from '../../../storage/records';
import type { Help } from '../../../storage/task';
import { withPlainLineBreaks } from '../../shared/editor/changes';
import { NO_CHECK, NO_RESULT, withShownNotes, type Change, type DocumentState } from './state';

type Store = Mutate<StoreApi<DocumentState>, [['zustand/subscribeWithSelector', never]]>;

/**
 * The one owner of an open text. The editor, the checks, the clock, storage and a frame's host all subscribe to it.
 * Use `subscribe(select, listener)`: unlike the plain form, it hears each change once when listeners make changes too.
 */
export interface DocumentStore extends Omit<Store, 'setState'> {
  act<Values extends unknown[]>(
    transition: (state: DocumentState, ...values: Values) => Change,
    ...values: Values
  ): void;
  /** For fields that no others depend on, such as what is open on the screen. */
  set(change: Change): void;
}

export interface DocumentOptions {
  /** A learner's own. */
  settings?: Settings;
  /** Takes the place of the task's own level of help. */
  help?: Help;
}

export function createDocument(given: Partial<Content>, { settings, help }: DocumentOptions = {}): DocumentStore {
  const content = contentOf({ ...NO_CONTENT, ...given });
  const text = withPlainLineBreaks(content.text);
  const { setState, ...store } = createStore<DocumentState>()(
    subscribeWithSelector((): DocumentState => ({
      ...NO_RESULT,
      ...NO_CHECK,
      ...content,
      text,
      version: 0,
      source: null,
      wordCount: countWords(text),
      hasTyped: false,
      isWritingOn: false,
      beforeFix: null,
      fixSteps: [],
      isExamOver: content.examEnd?.isSeen === false,
      settings: settings ?? DEFAULT_SETTINGS,
      isPersonal: settings !== undefined,
      help: help ?? null,
      answered: 0,
      checked: null,
      preview: null,
      problem: null,
      shown: [],
      marked: [],
      steps: [],
      doubtful: [],
    })),
  );
  const set = (change: Change): void => setState((state) => withShownNotes({ ...state, ...change }), true);
  return { ...store, set, act: (transition, ...values) => set(transition(store.getState(), ...values)) };
}
