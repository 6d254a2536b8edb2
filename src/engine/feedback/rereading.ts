import type { Finding, Fix, SecondOpinion } from './finding';
import { applyFixes, readFixed } from './apply-fixes';
import type { Asking, JudgedSentence } from './verdict';

/** Indexed by the slots of the sentence as it was written. */
export type Rereading = SecondOpinion[];

/** From this chance of being right, a fix is made before the others are looked for. */
const SURE = 0.5;
/** The reader tries no fixes of its own, so this reading is also its trial of the uncertain ones. */
const SURE_WITH_READER = 0.3;
/** The surest fix of a sentence is made from this chance. */
const SUREST = 0.25;

function surestFixes({ reading }: JudgedSentence, findings: Finding[]): Fix[] {
  const sureness = ({ confidence, fixes }: Finding): number => confidence * (fixes[0]?.chance ?? 0);
  const least = Math.max(
    SUREST,
    Math.min(reading.sources ? SURE_WITH_READER : SURE, Math.max(...findings.map(sureness))),
  );
  return findings.flatMap((finding) =>
    sureness(finding) >= least || finding.isNonWord ? finding.fixes.slice(0, 1) : [],
  );
}

/** One mistake hides another, or makes a right word look wrong. So each sentence is read again with its surest fixes applied. */
export function* reread(sentences: JudgedSentence[], findings: Finding[][]): Asking<Rereading[]> {
  const fixed = sentences.map((sentence, index) => applyFixes(sentence, surestFixes(sentence, findings[index] ?? [])));
  const changed = fixed.filter(({ places }) => places.size > 0);
  const readings = new Map((yield* readFixed(changed)).map((reading, at) => [changed[at], reading]));
  return sentences.map((sentence, index) => {
    const own = fixed[index];
    const { errors, diagnoses, sources } = readings.get(own) ?? sentence.reading;
    const opinion = (at = 0): SecondOpinion => ({
      error: errors[at] ?? 0,
      diagnosis: diagnoses[at] ?? null,
      readersError: sources?.reader.errors[at],
    });
    const opinions = sentence.reading.errors.map((_, slot) => opinion(own?.slots[slot]));
    for (const [{ rewrite }, { from, to }] of own?.places ?? []) {
      if (!rewrite) continue;
      const worst = errors.indexOf(Math.max(...errors.slice(from, to)), from);
      opinions.fill(
        { ...opinion(worst), replacement: rewrite.words },
        rewrite.from,
        Math.max(rewrite.to, rewrite.from + 1),
      );
    }
    return opinions;
  });
}
