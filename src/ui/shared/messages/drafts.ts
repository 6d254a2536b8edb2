import english from '../../../../content/messages/learner/drafts.json' with { type: 'json' };
import { section } from '../language/message';

export const drafts = section('drafts', english);
