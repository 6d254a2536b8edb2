import { createContext, useContext } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { TextEditor } from '../../shared/editor/text-editor';
import type { DocumentState } from './state';
import type { DocumentStore } from './store';

export const DocumentContext = createContext<DocumentStore | null>(null);
/** Set by `AfterResult`. */
export const DrawnStateContext = createContext<StoreApi<DocumentState> | null>(null);
export const EditorContext = createContext<TextEditor | null>(null);

export function useDocument(): DocumentStore {
  const document = useContext(DocumentContext);
  if (!document) throw new Error('This component belongs inside a Workspace');
  return document;
}

/** Components take only what they draw, so that a keystroke redraws little more than the word count. */
export function useTutor<T>(select: (state: DocumentState) => T): T {
  const document = useDocument();
  return useStore(useContext(DrawnStateContext) ?? document, select);
}

/** For the focus, scrolling and Undo. The text itself is changed through the document. */
export function useEditor(): TextEditor | null {
  return useContext(EditorContext);
}
