import english from '../../../../content/messages/learner/returned.json' with { type: 'json' };
import { section } from '../language/message';

/** What a learner reads when they open a teacher's feedback. */
export const returned = section('returned', english);
