import english from '../../../../content/messages/teacher/rubric.json' with { type: 'json' };
import { section } from '../language/message';

export const rubric = section('rubric', english);
