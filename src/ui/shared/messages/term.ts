import peopleJson from '../../../../content/messages/teacher/people.json' with { type: 'json' };
import termJson from '../../../../content/messages/teacher/term.json' with { type: 'json' };
import { section } from '../language/message';

export const people = section('people', peopleJson);
export const term = section('term', termJson);
