import english from '../../../../content/messages/teacher/changes.json' with { type: 'json' };
import { section } from '../language/message';

export const changes = section('changes', english);
