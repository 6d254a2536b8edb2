import english from '../../../../content/messages/learner/offline.json' with { type: 'json' };
import { section } from '../language/message';

export const offline = section('offline', english);
