import type { ReactElement, ReactNode } from 'react';
import type { Span } from '../../../../engine/text/span';
import { announce } from '../../../shared/design/Announcer';
import { t } from '../../../shared/language/t';
import { feedback } from '../../../shared/messages/feedback';
import { useDocument, useEditor, useTutor } from '../../document/context';
import { locate } from '../../document/state';

/** Puts a ring around some places in the text, or takes it away again. `name` tells one set of places from another. */
export function useSpotlight(): (name: string, places: Span[]) => void {
  const document = useDocument();
  const editor = useEditor();
  return (name, places) => {
    const isOn = document.getState().spotlight?.name === name;
    document.set({ spotlight: isOn ? null : { name, places }, open: null });
    if (isOn) return;
    const found = places.flatMap((place) => locate(document.getState(), place, 'sentence') ?? []);
    if (found[0]) editor?.reveal(found[0].start);
    announce(t(feedback.highlighted, { count: found.length }));
  };
}

export function Spotlight({
  name,
  places,
  children,
}: {
  name: string;
  places: Span[];
  children: ReactNode;
}): ReactElement {
  const toggle = useSpotlight();
  const isOn = useTutor((state) => state.spotlight?.name === name);
  return (
    <button type="button" className="chip" aria-pressed={isOn} onClick={() => toggle(name, places)}>
      {children}
    </button>
  );
}
