import english from '../../../../content/messages/learner/progress.json' with { type: 'json' };
import { section } from '../language/message';

export const progress = section('progress', english);
