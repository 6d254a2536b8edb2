import english from '../../../../content/messages/teacher/class-files.json' with { type: 'json' };
import { section } from '../language/message';

export const classFiles = section('classFiles', english);
