import english from '../../../../content/messages/learner/launcher.json' with { type: 'json' };
import { section } from '../language/message';

/** The page around the tutor in a SCORM package. */
export const launcher = section('launcher', english);
