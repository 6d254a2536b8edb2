import * as v from 'valibot';
import { IdSchema, newId, TimeSchema, type Collection } from './collection';
import { PlannerSchema } from './planner';
import { PointPlaceSchema, ResultSchema } from './result';
import { ShownFixSchema } from './shown-fixes';
import { TaskSchema, type Task } from './task';

export const MAX_NAME_LENGTH = 60;

/** A profile's id, or any other key, such as a learning platform's learner and activity. */
const owner = v.pipe(v.string(), v.nonEmpty());

const SettingsSchema = v.object({
  variety: v.optional(v.picklist(['both', 'british', 'american']), 'both'),
  ownWords: v.optional(v.array(v.string()), () => []),
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  checkWhileTyping: v.optional(v.boolean(), false),
  showLessCertain: v.optional(v.boolean(), false),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;
export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});

const ProfileSchema = v.object({
  id: IdSchema,
  /** Empty until the learner gives one. */
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  createdAt: TimeSchema,
  settings: SettingsSchema,
});
export type Profile = v.InferOutput<typeof ProfileSchema>;

export const profiles: Collection<Profile> = {
  name: 'profiles',
  version: 1,
  schema: ProfileSchema,
  merge: (here, restored) => ({
    ...here,
    name: here.name || restored.name,
    settings: { ...here.settings, ownWords: [...new Set([...here.settings.ownWords, ...restored.settings.ownWords])] },
  }),
};

/** Earlier releases gave our A2 Key and IELTS tasks an upper limit of words, which those exams do not have. */
function withExamLength(task: Task): Task {
  return task.words && /^exam-(key|ielts)-/.test(task.id) ? { ...task, words: { min: task.words.min } } : task;
}

const WritingSchema = v.object({
  id: IdSchema,
  owner,
  /** A copy, so that the text outlives its task's link or a change to the prompts. Null for free writing. */
  task: v.nullable(v.pipe(TaskSchema, v.transform(withExamLength))),
  text: v.string(),
  /** The editor's keys for the hints that the learner has put away. */
  dismissed: v.array(v.string()),
  /** Where in `text` the learner says that they make the task's points. */
  pointed: v.optional(v.array(PointPlaceSchema)),
  planner: v.optional(PlannerSchema),
  /** Those since the last draft. The next draft takes them over. */
  fixes: v.optional(v.array(ShownFixSchema)),
  /** Set while an exam is under way. */
  examEndsAt: v.nullable(TimeSchema),
  /** When the last exam ended, the answer as it then stood, and whether the learner has seen that. */
  examEnd: v.optional(v.nullable(v.object({ at: TimeSchema, text: v.string(), isSeen: v.boolean() })), null),
  /** The text of the last result, which is assessed again on opening. Version 1 lacks it: its last draft stands in. */
  checkedText: v.optional(v.nullable(v.string())),
  createdAt: TimeSchema,
  updatedAt: TimeSchema,
  /** The editing session that saved it last. */
  savedBy: v.string(),
  /** True for words that another tab or a backup would have overwritten. */
  isCopy: v.boolean(),
});
/** One piece of writing, with the text as it stands in the editor. */
export type Writing = v.InferOutput<typeof WritingSchema>;

/** The part of a writing that an open document holds. */
export type Content = Required<
  Pick<
    Writing,
    'task' | 'text' | 'dismissed' | 'pointed' | 'planner' | 'fixes' | 'examEndsAt' | 'examEnd' | 'checkedText'
  >
>;

export const NO_CONTENT: Content = {
  task: null,
  text: '',
  dismissed: [],
  pointed: [],
  planner: {},
  fixes: [],
  examEndsAt: null,
  examEnd: null,
  checkedText: null,
};

export function contentOf(whole: Pick<Writing, keyof Content>): Content {
  const { task, text, dismissed, pointed = NO_CONTENT.pointed, examEndsAt, examEnd, checkedText = null } = whole;
  const { planner = NO_CONTENT.planner, fixes = NO_CONTENT.fixes } = whole;
  return { task, text, dismissed, pointed, planner, fixes, examEndsAt, examEnd, checkedText };
}

export function blankWriting(owner: string, task: Task | null): Writing {
  const now = Date.now();
  return { ...NO_CONTENT, id: newId(), owner, task, createdAt: now, updatedAt: now, savedBy: '', isCopy: false };
}

export const writings: Collection<Writing> = {
  name: 'writings',
  version: 3,
  schema: WritingSchema,
};

const DraftSchema = v.object({
  id: IdSchema,
  owner,
  writingId: IdSchema,
  /** The id of the first draft of these words: its own, unless it is a revision. */
  firstId: IdSchema,
  createdAt: TimeSchema,
  text: v.string(),
  /** Null for a text that was handed in unchecked. */
  result: v.nullable(ResultSchema),
  /** What later models make of the same text. `result` stays as the learner saw it. */
  renewed: v.optional(ResultSchema),
  /** Those since the draft before. Versions 1 and 2 recorded none, so who made their fixes is not known. */
  fixes: v.optional(v.array(ShownFixSchema)),
  /** A sample is not the learner's own work, so it counts towards neither progress nor practice. */
  isSample: v.boolean(),
});
/** A text as it was when checked. */
export type Draft = v.InferOutput<typeof DraftSchema>;

export const drafts: Collection<Draft> = {
  name: 'drafts',
  version: 3,
  schema: DraftSchema,
  merge: (here, restored) => (here.text === restored.text ? here : undefined),
};

const CardSchema = v.object({
  id: IdSchema,
  owner,
  writingId: IdSchema,
  sentence: v.string(),
  /** The id of the teaching point that it practises. Version 1 lacks it, and `firstAt`. */
  point: v.optional(v.string()),
  /** When it was first answered. */
  firstAt: v.optional(TimeSchema),
  /** Right answers in a row. */
  streak: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** Null once it is learnt or put away. */
  dueAt: v.nullable(TimeSchema),
  updatedAt: TimeSchema,
});
/** One of the learner's wrong sentences, and when to practise it next. */
export type Card = v.InferOutput<typeof CardSchema>;

export const cards: Collection<Card> = {
  name: 'cards',
  version: 2,
  schema: CardSchema,
  merge: (here, restored) => (restored.updatedAt > here.updatedAt ? restored : here),
};

const OwnPromptSchema = v.object({ ...TaskSchema.entries, owner });
export type OwnPrompt = v.InferOutput<typeof OwnPromptSchema>;

export const ownPrompts: Collection<OwnPrompt> = { name: 'prompts', version: 1, schema: OwnPromptSchema };

const LockSchema = v.object({ id: IdSchema, owner, code: v.string() });
/** A hash of the name and the secret word that open the text of one visitor to a frame. */
export type Lock = v.InferOutput<typeof LockSchema>;

export const locks: Collection<Lock> = { name: 'locks', version: 1, schema: LockSchema };

export const LEARNER_COLLECTIONS: Collection[] = [profiles, writings, drafts, cards, ownPrompts, locks];
