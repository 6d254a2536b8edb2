import english from '../../../../content/messages/teacher/demo.json' with { type: 'json' };
import { section } from '../language/message';

/** In `projector.next`, a sentence with no hint has the same words as one with a hint, or the button would tell. */
export const demo = section('demo', english);
