import * as v from 'valibot';
import { idFrom, TimeSchema, type Collection, type Identified } from './collection';

/**
 * One thing that somebody typed or decided. `seen` is a version vector: for each writer, the last of their values
 * for this key that this one replaces, its own included. Two facts that have not seen each other are both kept.
 */
export const FactSchema = v.object({
  /** A field's name, or a kind of part, a space and what tells it from the others of its kind. */
  key: v.string(),
  /** Null takes a part away. */
  value: v.unknown(),
  at: TimeSchema,
  by: v.string(),
  seen: v.record(v.string(), TimeSchema),
});
export type Fact = v.InferOutput<typeof FactSchema>;

/** Its fields show the latest fact for each key. A value with no fact is the one that the record was made with. */
export interface Factual extends Identified {
  owner: string;
  updatedAt: number;
  facts?: Fact[];
}

export type Values = Map<string, unknown>;

/** How a kind of record comes apart into facts, and goes together again. */
export interface Anatomy<T> {
  /** The fields that can change, each of which is one fact. */
  fields: (keyof T & string)[];
  /** The schema of each kind of part. */
  kinds?: Record<string, v.GenericSchema>;
  partsOf?(record: T): [key: string, value: unknown][];
  /** `record` has its fields already. */
  withParts?(record: T, parts: Values): T;
  /** False for a fact that the record, as it stands, does not show. Such a fact is left as it is. */
  shows?(record: T, key: string): boolean;
  /** Copies of facts that `from` shows and `to` does not, in a form that `to` shows. */
  moved?(facts: Fact[], from: T, to: T): Fact[];
  /** Kinds that hold nothing typed, so that the later of two simply counts. */
  quiet?: string[];
  /** Joins what is not facts. */
  withRest?(later: T, earlier: T): T;
}

export interface FactCollection<T extends Factual = Factual> extends Collection<T> {
  anatomy: Anatomy<T>;
}

/** A value that is kept beside the one that the record shows, since each was written without sight of the other. */
export interface Difference {
  shown: Fact;
  other: Fact;
}

export const kindOf = (key: string): string => key.split(' ', 1)[0] ?? '';

/** For comparing values: the order of fields does not matter, and a missing value equals null. */
const textOf = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, each: unknown) =>
    each && typeof each === 'object' && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => compare(a, b)))
      : each,
  );
export const isSame = (a: unknown, b: unknown): boolean => a === b || textOf(a) === textOf(b);

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
const latestFirst = (a: Fact, b: Fact): number => b.at - a.at || compare(a.by, b.by);
const hasSeen = (fact: Fact, other: Fact): boolean => (fact.seen[other.by] ?? 0) >= (other.seen[other.by] ?? 1);

/** For each key, the facts that no other has replaced, the latest first. */
function standing(facts: Fact[]): Map<string, Fact[]> {
  const byKey = new Map<string, Fact[]>();
  for (const fact of facts.toSorted(latestFirst)) {
    const kept = byKey.get(fact.key) ?? [];
    if (kept.some((other) => hasSeen(other, fact))) continue;
    byKey.set(fact.key, [...kept.filter((other) => !hasSeen(fact, other)), fact]);
  }
  return byKey;
}

export function valuesOf<T extends Factual>({ fields, partsOf }: Anatomy<T>, record: T): Values {
  return new Map([...fields.map((field): [string, unknown] => [field, record[field]]), ...(partsOf?.(record) ?? [])]);
}

export function withValues<T extends Factual>({ fields, withParts, shows }: Anatomy<T>, record: T, values: Values): T {
  const filled = { ...record, ...Object.fromEntries(fields.map((field) => [field, values.get(field)])) };
  const parts = [...values].filter(([key, value]) => (value ?? null) !== null && (shows?.(filled, key) ?? true));
  return withParts?.(filled, new Map(parts)) ?? filled;
}

export function partsOfKind<Part>(parts: Values, kind: string): Part[] {
  return [...parts].flatMap(([key, value]) => (kindOf(key) === kind ? [value as Part] : []));
}

function withFacts<T extends Factual>(anatomy: Anatomy<T>, record: T, facts: Fact[]): T {
  const byKey = [...standing(facts)].sort(([a], [b]) => compare(a, b));
  const values = valuesOf(anatomy, record);
  for (const [key, [latest]] of byKey) values.set(key, latest?.value);
  const kept = byKey.flatMap(([, each]) => each);
  return withValues(anatomy, kept.length > 0 ? { ...record, facts: kept } : record, values);
}

function factAfter(replaced: Fact[], all: Fact[], key: string, value: unknown, writer: string): Fact {
  // A writer's new fact replaces all their earlier ones. To keep one of those, write the new one under another name.
  let by = writer;
  while (all.some((fact) => fact.by === by && !replaced.includes(fact))) by += '+';
  // Later than all that it has seen, even where another computer's clock is ahead.
  const at = Math.max(Date.now(), ...all.map((fact) => fact.at + 1));
  const seen = new Map<string, number>();
  for (const [other, last] of replaced.flatMap((fact) => Object.entries(fact.seen))) {
    seen.set(other, Math.max(last, seen.get(other) ?? 0));
  }
  return { key, value: value ?? null, at, by, seen: { ...Object.fromEntries(seen), [by]: at } };
}

export function changedKeys<T extends Factual>(anatomy: Anatomy<T>, before: T, after: T): string[] {
  const [old, now] = [valuesOf(anatomy, before), valuesOf(anatomy, after)];
  return [...new Set([...old.keys(), ...now.keys()])].filter(
    (key) => !isSame(old.get(key), now.get(key)) && (anatomy.shows?.(after, key) ?? true),
  );
}

const touched = <T extends Factual>(record: T, { updatedAt }: T): T => ({
  ...record,
  updatedAt: Math.max(Date.now(), updatedAt + 1),
});

/** `after`, with a fact for each thing in which it differs from `before`. A value kept beside the old one stays. */
export function revised<T extends Factual>({ anatomy }: FactCollection<T>, before: T, after: T, writer: string): T {
  const [known, values] = [standing(before.facts ?? []), valuesOf(anatomy, after)];
  const added = changedKeys(anatomy, before, after).map((key) => {
    const [all, value] = [known.get(key) ?? [], values.get(key)];
    const isQuiet = anatomy.quiet?.includes(kindOf(key));
    const replaced = all.filter((fact) => isQuiet || isSame(fact.value, all[0]?.value));
    return factAfter(replaced, all, key, value, writer);
  });
  return withFacts(anatomy, touched(after, before), [...(before.facts ?? []), ...added]);
}

/** Ends a difference with `value`, which may be either side's or a new one. */
export function withDifferenceSettled<T extends Factual>(
  { anatomy }: FactCollection<T>,
  record: T,
  { shown, other }: Difference,
  value: unknown,
  writer: string,
): T {
  const { facts = [] } = record;
  const all = facts.filter(({ key }) => key === shown.key);
  const replaced = all.filter((fact) => isSame(fact.value, shown.value) || isSame(fact.value, other.value));
  return withFacts(anatomy, touched(record, record), [...facts, factAfter(replaced, all, shown.key, value, writer)]);
}

export function differencesOf<T extends Factual>({ anatomy }: FactCollection<T>, record: T): Difference[] {
  return [...standing(record.facts ?? [])].flatMap(([key, facts]) => {
    const [shown] = facts;
    if (!shown || facts.length === 1 || anatomy.quiet?.includes(kindOf(key))) return [];
    if (anatomy.shows?.(record, key) === false) return [];
    const distinct = facts.filter((fact) => facts.find(({ value }) => isSame(value, fact.value)) === fact);
    return distinct.slice(1).map((other) => ({ shown, other }));
  });
}

/**
 * Makes facts of a record from before there were any. Each is named by its value, so every computer makes the same
 * one, and an old backup cannot bring back what has been changed since.
 */
export function withFirstFacts<T extends Factual>(
  anatomy: Anatomy<T>,
  record: T,
  isBlank: (value: unknown) => boolean,
): T {
  const facts = [...valuesOf(anatomy, record)]
    .filter(([, value]) => !isBlank(value))
    .map(([key, value]): Fact => {
      const by = idFrom(textOf(value));
      return { key, value, at: record.updatedAt, by, seen: { [by]: 1 } };
    });
  return withFacts(anatomy, record, facts);
}

/** What one side did while the other was changing what it rests on, such as a correction to a text since reworded. */
function strandedIn<T extends Factual>({ shows, moved }: Anatomy<T>, side: T, other: T, merged: T): Fact[] {
  if (!shows || !moved) return [];
  const stranded = (side.facts ?? [])
    .filter(({ key }) => shows(side, key) && !shows(merged, key))
    .filter((fact) => !other.facts?.some((known) => known.key === fact.key && hasSeen(known, fact)));
  return stranded.length > 0 ? moved(stranded, side, merged) : [];
}

export function factCollection<T extends Factual>(
  stored: Pick<Collection<T>, 'name' | 'version' | 'upgrade'>,
  schema: v.GenericSchema<unknown, T> & { entries: v.ObjectEntries },
  anatomy: Anatomy<T>,
): FactCollection<T> {
  const schemas = new Map<string, v.GenericSchema | undefined>([
    ...anatomy.fields.map((field) => [field, schema.entries[field]] as const),
    ...Object.entries(anatomy.kinds ?? {}).map(([kind, part]) => [kind, v.nullable(part)] as const),
  ]);
  // Any fact may come to be shown, so each must fit its place.
  function fits({ key, value }: Fact): boolean {
    const wanted = schemas.get(kindOf(key));
    return wanted !== undefined && value !== undefined && v.is(wanted, value);
  }
  return {
    ...stored,
    anatomy,
    schema: v.pipe(
      schema,
      v.check((record: T) => record.facts?.every(fits) ?? true, 'A fact does not fit its record'),
    ),
    isMergeable: true,
    merge(here, there) {
      const [later, earlier] = there.updatedAt > here.updatedAt ? [there, here] : [here, there];
      const rest = anatomy.withRest?.(later, earlier) ?? later;
      const merged = withFacts(anatomy, { ...rest, owner: here.owner }, [
        ...(here.facts ?? []),
        ...(there.facts ?? []),
      ]);
      const copies = [...strandedIn(anatomy, here, there, merged), ...strandedIn(anatomy, there, here, merged)];
      if (copies.length > 0) return withFacts(anatomy, merged, [...(merged.facts ?? []), ...copies]);
      return rest === here && isSame(merged.facts, here.facts) ? here : merged;
    },
  };
}
