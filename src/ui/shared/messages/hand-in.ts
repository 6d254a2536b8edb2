import english from '../../../../content/messages/learner/hand-in.json' with { type: 'json' };
import { section } from '../language/message';

/** An answer that goes to the teacher as a link or a file, or by the clipboard. */
export const handIn = section('handIn', english);
