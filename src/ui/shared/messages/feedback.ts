import english from '../../../../content/messages/learner/feedback.json' with { type: 'json' };
import { section } from '../language/message';

export const feedback = section('feedback', english);
