import answerJson from '../../../../content/messages/learner/answer.json' with { type: 'json' };
import examJson from '../../../../content/messages/learner/exam.json' with { type: 'json' };
import exerciseJson from '../../../../content/messages/learner/exercise.json' with { type: 'json' };
import worksheetJson from '../../../../content/messages/teacher/worksheet.json' with { type: 'json' };
import { section } from '../language/message';

/** What to do, for each shape of exercise. */
export const exercises = section('exercise', exerciseJson);
export const examPractice = section('exam', examJson);

/** What some words of a model answer do. */
export const answerNotes = section('answer', answerJson);
export const worksheet = section('worksheet', worksheetJson);
