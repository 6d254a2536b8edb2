import english from '../../../../content/messages/teacher/scale.json' with { type: 'json' };
import { section } from '../language/message';

export const scale = section('scale', english);
