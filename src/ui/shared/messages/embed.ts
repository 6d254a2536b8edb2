import english from '../../../../content/messages/learner/embed.json' with { type: 'json' };
import { section } from '../language/message';

/** The tutor inside another site's frame. */
export const embed = section('embed', english);
