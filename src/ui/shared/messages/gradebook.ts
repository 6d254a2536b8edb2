import english from '../../../../content/messages/teacher/gradebook.json' with { type: 'json' };
import { section } from '../language/message';

export const gradebook = section('gradebook', english);
