import english from '../../../../content/messages/teacher/class-set.json' with { type: 'json' };
import { section } from '../language/message';

export const classSet = section('classSet', english);
