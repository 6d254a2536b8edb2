import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { idFrom, IdSchema, TimeSchema, type Collection, type Identified } from '../storage/collection';
import {
  factCollection,
  FactSchema,
  isSame,
  kindOf,
  partsOfKind,
  withFirstFacts,
  type Anatomy,
  type FactCollection,
  type Values,
} from '../storage/facts';
import { PointPlaceSchema, SpanSchema } from '../storage/result';
import { TaskSchema } from '../storage/task';
import {
  DECISION_KINDS,
  decisionsFrom,
  DecisionsSchema,
  EDIT_KINDS,
  editsFrom,
  keyOfPlace,
  partsOfDecisions,
  partsOfEdits,
} from './anatomy';
import { inOtherText, sharedWords } from './carry';
import { DeskResultSchema } from './desk-result';
import { EditsSchema, inTextOrder, NO_EDITS, RemarkSchema } from './edits';
import { FeedbackSchema } from './feedback-file';
import { STYLES, WithheldSchema, type Withheld } from './focus';
import { partsOfRubrics, RUBRIC_KINDS, RubricSchema, rubricsFrom } from './rubric';
import { partsOfRulings, RULING_KINDS, rulingsFrom, RulingsSchema } from './rulings';
import { ScaleSchema } from './scale';
import { isBlank, upgradedEdits } from './upgrades';

export type { Decisions, KnownLearner } from './anatomy';

export const MAX_SET_ANSWERS = 2000;

/** The desk belongs to a profile, so that learners who share the computer do not meet it. */
const OWNED = { id: IdSchema, owner: v.string(), updatedAt: TimeSchema };
/** What the teacher can change is merged fact by fact. Write such a record only through a `FactWriter`. */
const FACTUAL = { ...OWNED, facts: v.optional(v.array(FactSchema)) };

const orNull = <T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | null> =>
  v.optional(v.nullable(schema), null);

const PlatformIdsSchema = v.partial(
  v.object(v.entriesFromList(['moodleParticipant', 'canvasUser', 'email', 'username', 'idNumber'], v.string())),
);

const SchoolClassSchema = v.object({
  ...FACTUAL,
  title: v.string(),
  createdAt: TimeSchema,
  ...DecisionsSchema.entries,
});
export type SchoolClass = v.InferOutput<typeof SchoolClassSchema>;

const ClassSetSchema = v.object({
  ...FACTUAL,
  title: v.string(),
  /** Its place in the term, which the teacher can change. */
  createdAt: TimeSchema,
  /** A copy. It takes the place of any prompt that an answer came with, unless that is another task's hand-in. */
  task: v.nullable(TaskSchema),
  scaleId: v.nullable(IdSchema),
  classId: orNull(IdSchema),
  rubrics: v.optional(v.array(RubricSchema), () => []),
  rubricId: orNull(IdSchema),
  /** Null until the teacher chooses. */
  style: orNull(v.picklist(STYLES)),
  withheld: v.optional(v.array(WithheldSchema), () => []),
  /** These count only while it is in no class. */
  ...DecisionsSchema.entries,
});
export type ClassSet = v.InferOutput<typeof ClassSetSchema>;

const ClassAnswerSchema = v.object({
  ...FACTUAL,
  setId: IdSchema,
  /** From 1, in the order of the files. It stands in for the name where that is hidden or unknown. */
  number: v.number(),
  name: v.string(),
  /** As it was handed in. It never changes. */
  text: v.string(),
  drafts: v.array(v.string()),
  prompt: v.nullable(v.string()),
  points: v.array(v.string()),
  genre: v.nullable(v.string()),
  /** The teacher's own, as typed. `markOf` gives the one that counts. */
  mark: v.string(),
  comment: v.string(),
  /** The first marking, which is never replaced. Null until then, and for an empty answer. */
  result: v.nullable(DeskResultSchema),
  pointsCovered: v.array(v.boolean()),
  /** What the scale with this id gave. */
  onScale: v.nullable(v.object({ scaleId: IdSchema, mark: v.nullable(v.number()) })),

  /** Set once the teacher has said whose it is. */
  learnerId: orNull(IdSchema),
  platformIds: v.optional(PlatformIdsSchema, () => ({})),
  /** Which of a learner's several essays in one file it is. */
  part: orNull(v.string()),
  /** The task in a hand-in file. */
  ownTask: orNull(TaskSchema),
  /** Where in `text` the learner says that they make the task's points. */
  pointed: v.optional(v.array(PointPlaceSchema)),
  handedInAt: orNull(TimeSchema),
  isLate: v.optional(v.boolean(), false),
  /** The text as it stood when a timed task ended. */
  timeUp: orNull(v.object({ at: TimeSchema, text: v.string() })),
  edits: v.optional(EditsSchema, NO_EDITS),
  ...RulingsSchema.entries,
  /** `outdated`: new hints have come since the teacher finished. */
  review: v.optional(v.picklist(['none', 'done', 'outdated']), 'none'),
  /** The latest marking, after a trim, a change of task or new models. `isStale` asks for another. */
  again: orNull(
    v.object({
      result: DeskResultSchema,
      pointsCovered: v.array(v.boolean()),
      isStale: v.boolean(),
      /** The cuts when this marking was made. The result's offsets are into the text without them. */
      cuts: v.optional(v.array(SpanSchema)),
    }),
  ),
  /** When `result`, `again` or `onScale` last changed. */
  markedAt: v.optional(TimeSchema),
  /** The fingerprint of the feedback whose link or file the teacher last took for this learner. */
  givenBack: v.nullish(v.string()),
});
export type ClassAnswer = v.InferOutput<typeof ClassAnswerSchema>;

const SetTaskSchema = v.object({
  ...FACTUAL,
  task: TaskSchema,
  scaleId: v.nullable(IdSchema),
  /** The class in which its set begins. From then on the set says which class it is in. */
  classId: v.nullish(IdSchema),
});
export type SetTask = v.InferOutput<typeof SetTaskSchema>;

const SavedScaleSchema = v.object({ ...OWNED, ...ScaleSchema.entries });
export type SavedScale = v.InferOutput<typeof SavedScaleSchema>;

const BankedCommentSchema = v.object({ ...OWNED, text: v.string() });

/** A sample or a pasted text on the projector, with what the class did to it. */
const DemoSchema = v.object({
  ...FACTUAL,
  source: v.string(),
  text: v.string(),
  names: v.string(),
  edits: EditsSchema,
});
export type Demo = v.InferOutput<typeof DemoSchema>;

/** On the learner's side: a teacher's feedback, and the text in which they revise from it. */
const ReturnedSchema = v.object({ ...OWNED, writingId: IdSchema, feedback: FeedbackSchema });

const DECISIONS = {
  kinds: DECISION_KINDS,
  partsOf: partsOfDecisions,
  withParts: <T>(record: T, parts: Values): T => ({ ...record, ...decisionsFrom(parts) }),
  quiet: ['alias', 'list', 'apart', 'merge'],
};
const CLASS: Anatomy<SchoolClass> = { ...DECISIONS, fields: ['title'] };
const SET: Anatomy<ClassSet> = {
  fields: ['title', 'createdAt', 'task', 'scaleId', 'classId', 'rubricId', 'style'],
  kinds: { ...DECISION_KINDS, ...RUBRIC_KINDS, withheld: WithheldSchema },
  partsOf: (set) => [
    ...partsOfDecisions(set),
    ...partsOfRubrics(set.rubrics),
    ...set.withheld.map((each): [string, unknown] => [`withheld ${each}`, each]),
  ],
  withParts: (set, parts) => ({
    ...DECISIONS.withParts(set, parts),
    rubrics: rubricsFrom(parts),
    withheld: partsOfKind<Withheld>(parts, 'withheld').sort(),
  }),
  quiet: DECISIONS.quiet,
};

/** Asks for a new marking, and shows the last one until it comes. */
export function toMarkAgain(answer: ClassAnswer): ClassAnswer {
  const { result, pointsCovered } = answer.again ?? answer;
  if (!result || answer.again?.isStale) return answer;
  const again = { result, pointsCovered, isStale: true, cuts: answer.again?.cuts };
  return { ...answer, again, markedAt: (answer.markedAt ?? 0) + 1 };
}

/** A marking is out of date once other words are left out, whoever left them out and wherever. */
export const inStepWithCuts = (answer: ClassAnswer): ClassAnswer =>
  isSame(answer.again?.cuts ?? [], answer.edits.cuts) ? answer : toMarkAgain(answer);

const freshnessOf = ({ markedAt = 0, result, again }: ClassAnswer): number =>
  markedAt + (again ? 0.5 : result ? 0.25 : 0);

const ANSWER: Anatomy<ClassAnswer> = {
  fields: ['mark', 'comment', 'review', 'learnerId', 'name', 'setId', 'number', 'ownTask', 'givenBack'],
  kinds: { ...EDIT_KINDS, ...RULING_KINDS },
  partsOf: (answer) => [...partsOfEdits(answer.edits), ...partsOfRulings(answer)],
  withParts: (answer, parts) => inStepWithCuts({ ...answer, ...rulingsFrom(parts), edits: editsFrom(parts) }),
  quiet: ['review', 'number', 'ownTask', 'givenBack'],
  withRest(later, earlier) {
    const { result, pointsCovered, again, onScale, markedAt } = earlier;
    const isFresher = freshnessOf(earlier) > freshnessOf(later);
    return isFresher ? { ...later, result, pointsCovered, again, onScale, markedAt } : later;
  },
};

const TASK: Anatomy<SetTask> = { fields: ['task', 'scaleId', 'classId'] };

const textIds = new LRUCache<string, string>({ max: 4, memoMethod: (text) => ` ${idFrom(text)}` });

/** A place means nothing in another text, so each edit's key names the text that it was made in. */
const DEMO: Anatomy<Demo> = {
  fields: ['text', 'names'],
  kinds: EDIT_KINDS,
  partsOf: ({ edits, text }) => partsOfEdits(edits, textIds.memo(text)),
  withParts: (demo, parts) => ({ ...demo, edits: editsFrom(parts) }),
  shows: ({ text }, key) => !(kindOf(key) in EDIT_KINDS) || key.endsWith(textIds.memo(text)),
  moved(facts, from, to) {
    const shared = sharedWords(from.text, to.text);
    return facts.flatMap((fact) =>
      (v.is(SpanSchema, fact.value) ? inOtherText(fact.value, shared) : []).map((value) => ({
        ...fact,
        key: keyOfPlace(kindOf(fact.key), value) + textIds.memo(to.text),
        value,
      })),
    );
  },
};

const OldEditsSchema = v.object({ ...EditsSchema.entries, own: v.array(RemarkSchema) });
const OldAnswerSchema = v.object({ ...ClassAnswerSchema.entries, edits: v.optional(OldEditsSchema, NO_EDITS) });
const OldDemoSchema = v.object({ ...DemoSchema.entries, edits: OldEditsSchema });

function upgradedAnswer(value: unknown): ClassAnswer {
  const old = v.parse(OldAnswerSchema, value);
  const edits = upgradedEdits(old.edits);
  const { result, pointsCovered } = old;
  // The latest result was always moved with the cuts.
  const latest = old.again ?? (result && edits.cuts.length > 0 ? { result, pointsCovered, isStale: false } : null);
  const answer = { ...old, edits, again: latest && { ...latest, cuts: edits.cuts.toSorted(inTextOrder) } };
  return withFirstFacts({ ...ANSWER, fields: ['mark', 'comment', 'review', 'learnerId'] }, answer, isBlank);
}

function upgradedDemo(value: unknown): Demo {
  const old = v.parse(OldDemoSchema, value);
  return withFirstFacts(DEMO, { ...old, edits: upgradedEdits(old.edits) }, isBlank);
}

export const schoolClasses = factCollection(
  { name: 'classes', version: 2, upgrade: (old) => withFirstFacts(CLASS, v.parse(SchoolClassSchema, old), isBlank) },
  SchoolClassSchema,
  CLASS,
);
export const classSets = factCollection(
  { name: 'class-sets', version: 3, upgrade: (old) => withFirstFacts(SET, v.parse(ClassSetSchema, old), isBlank) },
  ClassSetSchema,
  SET,
);
export const classAnswers = factCollection(
  { name: 'class-answers', version: 3, upgrade: upgradedAnswer },
  ClassAnswerSchema,
  ANSWER,
);
export const setTasks = factCollection(
  { name: 'set-tasks', version: 2, upgrade: (old) => withFirstFacts(TASK, v.parse(SetTaskSchema, old), isBlank) },
  SetTaskSchema,
  TASK,
);
export const demos: FactCollection<Demo> = {
  ...factCollection({ name: 'demos', version: 2, upgrade: upgradedDemo }, DemoSchema, DEMO),
  slotOf: ({ source }) => source,
};

/** For records that a teacher makes once and does not change, so that the later of two has all there is. */
function collection<T extends Identified & { updatedAt: number }>(
  name: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
): Collection<T> {
  return { name, version, schema, merge: (here, restored) => (restored.updatedAt > here.updatedAt ? restored : here) };
}

export const scales = collection('scales', 1, SavedScaleSchema);
export const commentBank = collection('comments', 1, BankedCommentSchema);
export const returned = collection('returned', 2, ReturnedSchema);

export const DESK_COLLECTIONS: Collection[] = [
  schoolClasses,
  classSets,
  classAnswers,
  setTasks,
  scales,
  commentBank,
  demos,
  returned,
];
