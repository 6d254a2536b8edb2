import { Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from './ErrorBoundary';

/** Holds a part that is downloaded when first needed. If that fails, the editor beside it still works. */
export function Later({ fallback, children }: { fallback?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <ErrorBoundary>
      <Suspense fallback={fallback}>{children}</Suspense>
    </ErrorBoundary>
  );
}
