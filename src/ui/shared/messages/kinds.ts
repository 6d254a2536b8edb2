import english from '../../../../content/messages/learner/kinds.json' with { type: 'json' };
import { section } from '../language/message';

export const kinds = section('kinds', english);
