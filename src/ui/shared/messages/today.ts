import english from '../../../../content/messages/learner/today.json' with { type: 'json' };
import { section } from '../language/message';

export const today = section('today', english);
