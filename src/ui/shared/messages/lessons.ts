import english from '../../../../content/messages/learner/lessons.json' with { type: 'json' };
import { section } from '../language/message';

export const lessons = section('lessons', english);
