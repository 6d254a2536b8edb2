import type { ReadSentence } from '../../engine/encoder/reading';
import type { Evidence } from '../../engine/feedback/calibration';
import { correctionOf } from '../../engine/feedback/correction';
import { joinEvidence } from '../../engine/feedback/evidence';
import type { Checked } from '../../engine/feedback/finding';
import { isInsertion } from '../../engine/feedback/options';
import type { ErrorModel } from '../../engine/feedback/verdict';
import { overlaps } from '../../engine/text/span';
import type { Essay } from '../corpora/essay';
import { labelSentences } from '../encoder/edit-labels';
import { examinersOutcomes, examinersSentence, outcome, plainWords } from './tally';

/** A marked text, with the encoder's readings of it. */
export interface Read extends Pick<Essay, 'text' | 'edits'> {
  sentences: ReadSentence[];
}

export interface Labelled {
  evidence: Evidence;
  label: boolean;
}

export function detectionExamples({ text, edits = [], sentences }: Read, checked: Checked[]): Labelled[] {
  const labels = checked[0] ? labelSentences(text, sentences, edits, checked[0].context.lexicon) : [];
  return checked.flatMap(({ detections }, index) =>
    detections.map(({ slot, evidence }) => ({ evidence: evidence!, label: labels[index]![slot] !== null })),
  );
}

/** Neighbours that the examiner marked both, and whether as one mistake. */
export function joinExamples({ edits = [] }: Read, checked: Checked[]): Labelled[] {
  return checked.flatMap(({ detections, sentence }) =>
    detections.slice(1).flatMap((second, at) => {
      const first = detections[at]!;
      if (second.slot !== first.slot + 1 || isInsertion(first.edit) || isInsertion(second.edit)) return [];
      const [a, b] = [first, second].map(({ slot }) => edits.find((edit) => overlaps(edit, sentence.tokens[slot]!)));
      return a && b ? { evidence: joinEvidence(first, second, sentence), label: a === b } : [];
    }),
  );
}

export function fixExamples(essay: Read, checked: Checked[]): Labelled[] {
  const given = examinersOutcomes(essay);
  return checked
    .flatMap(({ findings }) => findings)
    .flatMap((finding) =>
      finding.fixes.flatMap(({ evidence, replacement }) =>
        evidence ? { evidence, label: given.has(outcome(essay.text, finding, replacement)) } : [],
      ),
    );
}

export function correctionExamples(essay: Read, checked: Checked[], read: ErrorModel): Labelled[] {
  return checked.flatMap((each) => {
    const [ours, theirs] = [correctionOf(each, read), examinersSentence(essay, each.sentence)];
    return ours && theirs !== undefined ? { evidence: ours.evidence, label: plainWords(ours.text) === theirs } : [];
  });
}
