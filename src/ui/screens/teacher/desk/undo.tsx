import { useEffect, type MouseEvent, type ReactElement } from 'react';
import { create } from 'zustand';
import type { Undo } from '../../../../storage/journal';
import { announce } from '../../../shared/design/Announcer';
import { Button } from '../../../shared/design/Button';
import { t } from '../../../shared/language/t';
import { changes as words } from '../../../shared/messages/changes';
import { shell } from '../../../shared/messages/shell';

const useOffers = create<{ done: string; undo: Undo }[]>(() => []);

export const together =
  (...undos: Undo[]): Undo =>
  () =>
    undos.toReversed().forEach((undo) => undo());

/** `done` says what happened, and names no learner, since names may be hidden. */
export function offerUndo(done: string, undo: Undo): void {
  useOffers.setState((offers) => [...offers, { done, undo }], true);
  announce(done);
}

/** The second click of a double-click would fall on whatever has taken the first one's place. */
export const once =
  (act: () => void) =>
  (event: MouseEvent): void => {
    event.preventDefault();
    if (event.detail <= 1) act();
  };

const forget = (): void => useOffers.setState([], true);

/** The latest first. Leaving the desk ends the offers, so that the next person at the computer has none of them. */
export function UndoBar(): ReactElement | null {
  const offers = useOffers();
  useEffect(() => forget, []);
  const last = offers.at(-1);
  if (!last) return null;
  const undo = (): void => {
    useOffers.setState(offers.slice(0, -1), true);
    last.undo();
    announce(t(words.undone));
  };
  return (
    <section className="undo-bar card row no-print" aria-label={t(words.last)}>
      <p>{last.done}</p>
      <Button small icon="undo" onClick={once(undo)}>
        {t(words.undo)}
      </Button>
      <Button small variant="quiet" icon="close" aria-label={t(shell.close)} onClick={forget} />
    </section>
  );
}
