import english from '../../../../content/messages/teacher/set-task.json' with { type: 'json' };
import { section } from '../language/message';

export const setTask = section('setTask', english);
