import english from '../../../../content/messages/learner/plan.json' with { type: 'json' };
import { section } from '../language/message';

export const plan = section('plan', english);
