import type { HandIn } from './hand-in';
import type { FileProblem } from './input/problems';
import { isFilled } from './input/text';

/** What a platform calls a learner, so that marks can go back to it. Each is there only if the file gives it. */
export interface PlatformIds {
  /** The number in "Participant 123", which Moodle gives a learner for one assignment. */
  moodleParticipant?: string;
  /** The ID column of Canvas's gradebook. */
  canvasUser?: string;
  email?: string;
  username?: string;
  /** The school's own number for the learner: Moodle's "ID number", or Canvas's "SIS User ID". */
  idNumber?: string;
}

export interface Answer {
  /** Empty if the file gives none. */
  name: string;
  /** Empty if the learner did not answer. */
  text: string;
  file: string;
  /** As a spreadsheet numbers it. */
  row?: number;
  /** Where a learner has several answers side by side: its column's heading, or its task's or file's name. */
  part?: string;
  id?: string;
  platformIds?: PlatformIds;
  /** In milliseconds since 1970. Absent if the file gives no time, or one that could be read in two ways. */
  handedInAt?: number;
  /** The platform says that it came after the deadline. */
  isLate?: boolean;
  prompt?: string;
  points?: string[];
  genre?: string;
  author?: string;
  /** The teacher's own, as typed. */
  mark?: string;
  /** The teacher's own. */
  comment?: string;
  /** Earlier drafts or versions, oldest first. */
  drafts?: string[];
  /** The whole hand-in, if that is what the file was. */
  handIn?: HandIn;
}

/** What a file holds that is nobody's answer. The teacher is told of each. */
export interface LeftOut extends Answer {
  /** `no-attempt`: a row of a SCORM report, which lists teachers too. `covering-note`: "My essay is attached." */
  why: 'no-attempt' | 'covering-note';
}

export interface Found {
  answers: Answer[];
  problems: FileProblem[];
}

export function answerOfHandIn(handIn: HandIn, file = ''): Answer {
  const { name, text, task, drafts, handedInAt } = handIn;
  const asked = task && { prompt: task.prompt, points: task.points, genre: task.genre };
  const answer = { file, name: name.trim(), text: isFilled(text) ? text : '', drafts: drafts.map(({ text }) => text) };
  return { ...answer, ...asked, handedInAt, handIn };
}
