import type { ReactElement } from 'react';
import { create } from 'zustand';

const useAnnouncement = create(() => ({ text: '', serial: 0 }));

/** Has screen readers speak `text`, without moving the focus. */
export function announce(text: string): void {
  useAnnouncement.setState(({ serial }) => ({ text, serial: serial + 1 }));
}

export function Announcer(): ReactElement {
  const { text, serial } = useAnnouncement();
  return (
    <div id="announcer" className="visually-hidden" aria-live="polite">
      {/* A new element is spoken even when its words are the same as the last one's. */}
      <p key={serial}>{text}</p>
    </div>
  );
}
