import english from '../../../../content/messages/learner/shell.json' with { type: 'json' };
import { section } from '../language/message';

export const shell = section('shell', english);
