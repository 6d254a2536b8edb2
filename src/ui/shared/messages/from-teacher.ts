import english from '../../../../content/messages/learner/from-teacher.json' with { type: 'json' };
import { section } from '../language/message';

/** What comes to a learner from the teacher's desk: a link, a file, or marked work. */
export const fromTeacher = section('fromTeacher', english);
