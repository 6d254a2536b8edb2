import english from '../../../../content/messages/learner/level.json' with { type: 'json' };
import { section } from '../language/message';

export const level = section('level', english);
