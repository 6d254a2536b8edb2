import english from '../../../../content/messages/learner/outline.json' with { type: 'json' };
import { section } from '../language/message';

export const outline = section('outline', english);
