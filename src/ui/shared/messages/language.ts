import english from '../../../../content/messages/learner/language.json' with { type: 'json' };
import { section } from '../language/message';

export const language = section('language', english);
