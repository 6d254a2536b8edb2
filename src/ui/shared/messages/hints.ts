import english from '../../../../content/messages/learner/hints.json' with { type: 'json' };
import { section } from '../language/message';

export const hints = section('hints', english);
