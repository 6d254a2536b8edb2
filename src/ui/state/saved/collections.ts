import { DESK_COLLECTIONS } from '../../../classroom/records';
import type { Collection } from '../../../storage/collection';
import { LEARNER_COLLECTIONS } from '../../../storage/records';

/** Everything that a backup holds. */
export const COLLECTIONS: Collection[] = [...LEARNER_COLLECTIONS, ...DESK_COLLECTIONS];
