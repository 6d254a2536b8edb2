import '../messages/drafts';
import '../messages/embed';
import '../messages/feedback';
import '../messages/from-teacher';
import '../messages/hand-in';
import '../messages/hints';
import '../messages/kinds';
import '../messages/language';
import '../messages/launcher';
import '../messages/level';
import '../messages/offline';
import '../messages/portable';
import '../messages/practice';
import '../messages/progress';
import '../messages/prompts';
import '../messages/reader';
import '../messages/returned';
import '../messages/saving';
import '../messages/settings';
import '../messages/shell';
import '../messages/whose';
import '../messages/write';
import { TEACHING_MESSAGES } from '../teaching/catalogue';
import { knownWordings } from '../language/translated';

/** Every message that a language translates. No screen imports this: each takes only its own. */
export const ENGLISH_MESSAGES = [...knownWordings(), ...TEACHING_MESSAGES];
