import type { ReactElement, ReactNode } from 'react';
import type { Span } from '../../../../engine/text/span';
import { announce } from '../../../shared/design/Announcer';
import { t } from '../../../shared/language/t';
import { feedback } from '../../../shared/messages/feedback';
import { useDocument, useEditor, useTutor } from '../../document/context';
import { locate } from '../../document/state';

/** A switch that puts a ring around some places in the text. `name` tells it from the others. */
export function Spotlight({
  name,
  places,
  children,
}: {
  name: string;
  places: Span[];
  children: ReactNode;
}): ReactElement {
  const document = useDocument();
  const editor = useEditor();
  const isOn = useTutor((state) => state.spotlight?.name === name);

  function toggle(): void {
    document.set({ spotlight: isOn ? null : { name, places }, open: null });
    if (isOn) return;
    const found = places.flatMap((place) => locate(document.getState(), place, 'sentence') ?? []);
    if (found[0]) editor?.reveal(found[0].start);
    announce(t(feedback.highlighted, { count: found.length }));
  }

  return (
    <button type="button" className="chip" aria-pressed={isOn} onClick={toggle}>
      {children}
    </button>
  );
}
