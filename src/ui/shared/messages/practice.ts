import english from '../../../../content/messages/learner/practice.json' with { type: 'json' };
import { section } from '../language/message';

export const practice = section('practice', english);
