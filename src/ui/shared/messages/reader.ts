import english from '../../../../content/messages/learner/reader.json' with { type: 'json' };
import { section } from '../language/message';

/** On the screen, the large reader is "the extra checker". */
export const reader = section('reader', english);
