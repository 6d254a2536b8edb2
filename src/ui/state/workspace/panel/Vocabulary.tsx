import { lazy, Suspense, type ReactElement } from 'react';
import type { Vocabulary as VocabularyResult } from '../../../../engine/assessment';
import { Loading } from '../../../shared/design/Loading';
import { t } from '../../../shared/language/t';
import { feedback } from '../../../shared/messages/feedback';

const LevelShares = lazy(() => import('../../../shared/feedback/LevelShares'));

export function Vocabulary({ vocabulary }: { vocabulary: VocabularyResult }): ReactElement {
  return (
    <Suspense fallback={<Loading />}>
      <LevelShares shares={vocabulary.shares} summary={t(feedback.vocabulary.intro)} />
    </Suspense>
  );
}
