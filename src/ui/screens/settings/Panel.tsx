import { useId, type ReactElement, type ReactNode } from 'react';

export function Panel({ title, text, children }: { title: string; text?: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section className="card stack" aria-labelledby={id}>
      <div className="stack tight">
        <h2 id={id}>{title}</h2>
        {text && <p className="muted">{text}</p>}
      </div>
      {children}
    </section>
  );
}
