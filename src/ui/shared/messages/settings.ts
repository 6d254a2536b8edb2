import english from '../../../../content/messages/learner/settings.json' with { type: 'json' };
import { section } from '../language/message';

export const settings = section('settings', english);
