import english from '../../../../content/messages/teacher/homework.json' with { type: 'json' };
import { section } from '../language/message';

/** The teacher's side of hand-ins and feedback that travel as links. */
export const homework = section('homework', english);
