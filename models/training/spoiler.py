"""Spoils correct sentences with slips, each at its own rate, and labels the result."""

import random

from corpus import END, Corpus, Label, Sentence, Text
from slips import LONGEST, Slip, label_of, runs, slip_rates

SWAP_RATE = 0.002
LONGEST_JOINED = 100
SPLICE_SHARE = 0.6
# The shape of a capitalised word that the dictionary has in lower case: see src/engine/encoder/input.ts.
CAPITALISED_SHAPE = 5


def partly_corrected(sentence: Sentence, share: float, chance: random.Random) -> Sentence:
    """A learner's sentence with about this share of its mistakes corrected as the examiner did."""
    marked = sentence.errors or {}
    known = (run for run in runs(sorted(marked)) if all(sentence.rights[slot] is not None for slot in run))
    corrected = {slot for run in known if chance.random() < share for slot in run}
    words: list[int] = []
    errors: dict[int, Label] = {}
    for slot in range(len(sentence.words) + 1):
        if slot in marked and slot not in corrected:
            errors[len(words)] = marked[slot]
        words += (sentence.rights[slot] or []) if slot in corrected else sentence.words[slot : slot + 1]
    return Sentence(words, errors)


class Spoiler:
    def __init__(self, corpus: Corpus, marked: list[Text]) -> None:
        self.corpus = corpus
        self.table = {
            words: (sum(rates.values()), list(rates), list(rates.values()))
            for words, rates in slip_rates(corpus, marked).items()
        }
        self.swapped = (label_of(corpus, "word-order", "$next"), label_of(corpus, "word-order", "$previous"))
        self.marks = {edit: label_of(corpus, "punctuation", edit) for edit in (".", "$upper", ". $upper", ". $same")}

    def _draw(self, ended: tuple[int, ...], at: int, rate: float, chance: random.Random) -> Slip | None:
        draw = chance.random() / rate
        for size in (3, 2, 1):
            if entry := self.table.get(ended[at : at + size]):
                total, slips, rates = entry
                if draw < total:
                    return chance.choices(slips, rates)[0]
                draw -= total
        if draw < SWAP_RATE and at > 0 and END not in ended[at : at + 3] and ended[at] != ended[at + 1]:
            return Slip(0, 2, (ended[at + 1], ended[at]), self.swapped)
        return None

    def spoil(
        self, words: list[int], rate: float, chance: random.Random, own: dict[int, Label] | None = None
    ) -> Sentence:
        """A rate of 1 makes each slip as often as learners do. The sentence's `own` mistakes stay, with room around."""
        made: list[int] = []
        errors: dict[int, Label] = {}
        ended, at, own = (*words, END, END), 0, own or {}
        crowded = {near for slot in own for near in range(slot - LONGEST, slot + 2)}
        while at < len(words):
            if at in own:
                errors[len(made)] = own[at]
            slip = self._draw(ended, at, rate, chance) if rate and at not in crowded else None
            if slip:
                made += words[at : at + slip.kept]
                errors |= {len(made) + index: label for index, label in enumerate(slip.labels)}
                made += slip.wrong
                if slip.after:
                    errors[len(made)] = slip.after
                at += slip.kept + slip.replaced
            if not slip or slip.kept + slip.replaced == 0:
                made.append(words[at])
                at += 1
        if len(words) in own:
            errors[len(made)] = own[len(words)]
        return Sentence(made, errors)

    def joined(self, first: Sentence, second: Sentence, chance: random.Random) -> Sentence | None:
        """Two sentences as one, with a comma between them or nothing."""
        corpus, head, opening = self.corpus, first.words[:-1], second.words[0]
        later = second.errors or {}
        if corpus.words[first.words[-1]] != "." or len(head) + len(second.words) > LONGEST_JOINED or 0 in later:
            return None
        is_name = corpus.words[opening].split("'")[0] == "I" or corpus.shapes[opening] != CAPITALISED_SHAPE
        errors = {slot: label for slot, label in (first.errors or {}).items() if slot < len(head)}
        if chance.random() < SPLICE_SHARE:
            errors[len(head)] = self.marks["."]
            head = [*head, corpus.number[","]]
            if not is_name:
                errors[len(head)] = self.marks["$upper"]
        else:
            errors[len(head)] = self.marks[". $same" if is_name else ". $upper"]
        errors |= {len(head) + slot: label for slot, label in later.items()}
        return Sentence([*head, opening if is_name else corpus.lower[opening], *second.words[1:]], errors)
