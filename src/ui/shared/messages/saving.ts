import english from '../../../../content/messages/learner/saving.json' with { type: 'json' };
import { section } from '../language/message';

export const saving = section('saving', english);
