import './editor.css';
import './marks.css';
import { useEffectEvent, useLayoutEffect, useRef, type ReactElement } from 'react';
import { TextEditor, type EditorEvents, type EditorLook } from './text-editor';

interface EditorProps extends EditorEvents, EditorLook {
  /** Shown whenever it changes. A value that never changes is the text to start with. */
  text: string;
  /** Gives the editor, for marks and fixes, and then null when it has gone. */
  onReady?(editor: TextEditor | null): void;
}

/** Set `--editor-height` around it to change its least height. */
export function Editor(props: EditorProps): ReactElement {
  const { text, label, placeholder, readOnly } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<TextEditor>(null);
  const latest = useEffectEvent(() => props);

  useLayoutEffect(() => {
    if (!parent.current) return;
    const created = new TextEditor(parent.current, latest().text, () => latest());
    editor.current = created;
    latest().onReady?.(created);
    return () => {
      latest().onReady?.(null);
      created.destroy();
    };
  }, []);
  useLayoutEffect(() => editor.current?.setLook({ label, placeholder, readOnly }), [label, placeholder, readOnly]);
  useLayoutEffect(() => editor.current?.show(text), [text]);

  return <div ref={parent} className="editor" lang="en" dir="ltr" />;
}
