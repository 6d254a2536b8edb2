import english from '../../../../content/messages/learner/portable.json' with { type: 'json' };
import { section } from '../language/message';

/** redraft.html, the tutor in one file. */
export const portable = section('portable', english);
