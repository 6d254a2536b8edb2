"""The slips that one to three correct words can suffer, and how often."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from corpus import END, Corpus, Label, Sentence, Text

Words = tuple[int, ...]


class Slip(NamedTuple):
    # How many of the right words stay before the slip, and how many it replaces.
    kept: int
    replaced: int
    wrong: Words
    labels: tuple[Label, ...]
    # The label of the next slot, where the slip leaves a word out.
    after: Label | None = None


Rate = tuple[Words, Slip, float]

# Added to each count, so that a rare word which was once wrong is not always made wrong.
SMOOTHING = 10
FORM_RATE, SPELLING_RATE, CAPITAL_RATE, APOSTROPHE_RATE = 0.03, 0.006, 0.015, 0.02
LONGEST = 3
# Slips that every teacher knows, and that the corpora hold too seldom: right, wrong, kind and rate.
CLASSICS = [
    ("a", "an", "article", 0.008),
    ("an", "a", "article", 0.08),
    ("A", "An", "article", 0.008),
    ("An", "A", "article", 0.08),
    ("anything", "nothing", "pronoun", 0.08),
    ("anybody", "nobody", "pronoun", 0.08),
    ("anyone", "nobody", "pronoun", 0.04),
    ("doesn't", "don't", "agreement", 0.08),
    ("many", "much", "article", 0.03),
    ("much", "many", "article", 0.03),
    ("than", "that", "word-choice", 0.03),
    ("who", "which", "pronoun", 0.02),
    ("made", "did", "word-choice", 0.02),
    ("make", "do", "word-choice", 0.02),
    ("told", "said", "word-choice", 0.03),
    ("tell", "say", "word-choice", 0.03),
]
SHORT_ADJECTIVE = re.compile(
    "bad|big|busy|cheap|clean|close|cold|dark|deep|early|easy|fast|few|funny|good|great|happy|hard|healthy|heavy|high|"
    "hot|large|long|loud|low|near|new|nice|old|poor|quick|quiet|rich|safe|short|simple|slow|small|strong|tall|warm|"
    "weak|wide|young"
)
CONTRACTION = re.compile(r"\w+n't|(I|[Yy]ou|[Tt]hey|[Tt]hat|[Ww]hat)'\w+")


def label_of(corpus: Corpus, kind: str, edit: str) -> Label:
    return corpus.kinds.index(kind), corpus.edits.index(edit) if edit in corpus.edits else -1


def runs(slots: list[int]) -> Iterator[list[int]]:
    run: list[int] = []
    for slot in slots:
        if run and slot != run[-1] + 1:
            yield run
            run = []
        run.append(slot)
    if run:
        yield run


def _slips_at(corpus: Corpus, sentence: Sentence, run: list[int]) -> Iterator[tuple[Words, Slip]]:
    """One learner's slip, alone and with the word on either side."""
    if not sentence.errors or len(run) > LONGEST or any(sentence.rights[slot] is None for slot in run):
        return
    words, first, end = [*sentence.words, END], run[0], run[-1] + 1
    right = [word for slot in run for word in sentence.rights[slot] or []]
    wrong, labels, after = words[first:end], [sentence.errors[slot] for slot in run], None
    if wrong[-1] == END or corpus.edits[labels[-1][1]].endswith(" $same"):
        right, after, end = right if wrong[-1] == END else right[:-1], labels.pop(), end - 1
        wrong.pop()
    for before, following in (([], []), (words[first - 1 : first], []), ([], words[end : end + 1])):
        key = (*before, *right, *following)
        if 1 <= len(key) <= LONGEST and right != wrong:
            yield key, Slip(len(before), len(right), tuple(wrong), tuple(labels), after)


def _learners(corpus: Corpus, marked: list[Text]) -> Iterator[Rate]:
    seen: dict[Words, dict[Slip, float]] = defaultdict(lambda: defaultdict(float))
    for sentence in (sentence for text in marked for sentence in text.sentences if not sentence.shouted):
        for run in runs(sorted(sentence.errors or {})):
            found = list(_slips_at(corpus, sentence, run))
            for key, slip in found:
                seen[key][slip] += 1 / len(found)
    words = corpus.plain("corrected")[0].tolist()
    grams = (zip(*(words[skip:] for skip in range(size)), strict=False) for size in range(1, LONGEST + 1))
    occurs = Counter(key for some in grams for key in some if key in seen)
    for key, slips in seen.items():
        yield from ((key, slip, count / (occurs[key] + SMOOTHING)) for slip, count in slips.items())


def _instead(right: int, wrong: int, label: Label, rate: float) -> Rate:
    return (right,), Slip(0, 1, (wrong,), (label,)), rate


def _forms_and_spellings(corpus: Corpus) -> Iterator[Rate]:
    shares = Counter((right, kind) for right, _, kind, _ in corpus.slips)
    for right, wrong, kind, edit in corpus.slips:
        # A wrong "-s", which has no edit, is the commonest slip of form.
        rate = SPELLING_RATE if kind >= 0 else FORM_RATE * (2 if edit < 0 else 0.6)
        yield _instead(right, wrong, (kind, edit), rate / shares[right, kind])
    upper, respell = label_of(corpus, "capitals", "$upper"), label_of(corpus, "punctuation", "$respell")
    for (word, number), lower in zip(corpus.number.items(), corpus.lower, strict=True):
        if word == corpus.words[lower].capitalize() != corpus.words[lower]:
            yield _instead(number, lower, upper, CAPITAL_RATE)
        if CONTRACTION.fullmatch(word) and (bare := corpus.number.get(word.replace("'", ""))):
            yield _instead(number, bare, respell, APOSTROPHE_RATE)


def _classics(corpus: Corpus) -> Iterator[Rate]:
    number = corpus.number
    for right, wrong, kind, rate in CLASSICS:
        if right in number and wrong in number:
            yield _instead(number[right], number[wrong], label_of(corpus, kind, right.lower()), rate)
    extra = label_of(corpus, "word-form", "")
    for form, helper in (("$er", "more"), ("$est", "most")):
        label = label_of(corpus, "word-form", form)
        for compared, plain, _, edit in corpus.slips:
            if edit == label[1] and SHORT_ADJECTIVE.fullmatch(corpus.words[plain]):
                yield (compared,), Slip(0, 1, (number[helper], plain), (extra, label)), 0.06
                yield (compared,), Slip(0, 0, (number[helper],), (extra,)), 0.04


def _sound_alikes(corpus: Corpus) -> Iterator[Rate]:
    for right, wrong, rate in corpus.sound_alikes:
        yield _instead(right, wrong, label_of(corpus, "spelling", "$respell"), rate)


def slip_rates(corpus: Corpus, marked: list[Text]) -> dict[Words, dict[Slip, float]]:
    rates: dict[Words, dict[Slip, float]] = defaultdict(dict)
    invented = (*_forms_and_spellings(corpus), *_classics(corpus), *_sound_alikes(corpus))
    for words, slip, rate in (*_learners(corpus, marked), *invented):
        rates[words][slip] = rate
    return rates
