import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes';

interface PageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  /** One column of reading width. */
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, lead, actions, narrow, children }: PageProps): ReactElement {
  return (
    <div className={classes('page stack loose', narrow && 'narrow')}>
      <div className="row spread">
        <div>
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {lead && <p className="page-lead">{lead}</p>}
        </div>
        {actions && <div className="row no-print">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** Says why there is nothing here yet. Its children are the way forward. */
export function EmptyState(props: { title?: string; text: string; children?: ReactNode }): ReactElement {
  return (
    <div className="empty-state">
      {props.title && <h2>{props.title}</h2>}
      <p>{props.text}</p>
      {props.children}
    </div>
  );
}
