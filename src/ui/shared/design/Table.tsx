import type { ReactElement, ReactNode } from 'react';

/** A table that scrolls sideways on a narrow screen, from the keyboard too. Its children are `thead` and `tbody`. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="table-scroll" role="group" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}
