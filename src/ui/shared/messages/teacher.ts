import english from '../../../../content/messages/teacher/teacher.json' with { type: 'json' };
import { section } from '../language/message';

export const teacher = section('teacher', english);
