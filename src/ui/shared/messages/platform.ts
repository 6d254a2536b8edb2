import english from '../../../../content/messages/teacher/platform.json' with { type: 'json' };
import { section } from '../language/message';

/** The teacher's ways to put a task in a learning platform. */
export const platform = section('platform', english);
