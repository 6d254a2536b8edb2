import english from '../../../../content/messages/learner/before.json' with { type: 'json' };
import { section } from '../language/message';

export const before = section('before', english);
