import english from '../../../../content/messages/learner/write.json' with { type: 'json' };
import { section } from '../language/message';

export const write = section('write', english);
