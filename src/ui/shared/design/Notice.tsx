import type { ReactElement, ReactNode } from 'react';
import { Icon } from './Icon';

interface NoticeProps {
  tone?: 'info' | 'success' | 'warning' | 'error';
  title?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Screen readers speak an error when it appears. Use `announce` for anything else that they should speak. */
export function Notice({ tone = 'info', title, actions, children }: NoticeProps): ReactElement {
  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon name={tone} />
      <div className="notice-body row">
        <div>
          {title && <strong className="notice-title">{title}</strong>}
          {children}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
    </div>
  );
}
