import english from '../../../../content/messages/learner/whose.json' with { type: 'json' };
import { section } from '../language/message';

/** For a frame or a package that does not know who is at the computer. */
export const whose = section('whose', english);
