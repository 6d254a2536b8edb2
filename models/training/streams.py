"""Endless, shuffled mixtures of real and spoilt text."""

import random
from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np

from corpus import END, NO_SCORES, Corpus, Sentence, Text
from packing import Batch, pack
from spoiler import Spoiler, partly_corrected

Source = Callable[[random.Random], Iterator[Text]]
EXCERPT_WORDS = 180
JOIN_RATE = 0.025
CORRECTED_SHARE, REMIX_RATES = 0.4, (0, 0.7, 1.4)


def real(texts: list[Text]) -> Source:
    """Random handfuls of an essay's sentences with its scores, so that length cannot pay."""

    def source(chance: random.Random) -> Iterator[Text]:
        while True:
            excerpts = []
            for text in texts:
                sentences = chance.sample(text.sentences, len(text.sentences))
                count = min(len(sentences), max(1, round(sum(len(each.words) for each in sentences) / EXCERPT_WORDS)))
                excerpts += [Text(sentences[start::count], text.scores) for start in range(count)]
            chance.shuffle(excerpts)
            yield from excerpts

    return source


def remixed(spoiler: Spoiler, texts: list[Text]) -> Source:
    """Learners' sentences with some mistakes corrected and others added, so that none can be learnt by heart."""
    sentences = [sentence for text in texts for sentence in text.sentences if sentence.errors and not sentence.shouted]

    def source(chance: random.Random) -> Iterator[Text]:
        while True:
            for sentence in chance.sample(sentences, len(sentences)):
                corrected = partly_corrected(sentence, CORRECTED_SHARE, chance)
                again = spoiler.spoil(corrected.words, chance.choice(REMIX_RATES), chance, corrected.errors)
                if again.words:
                    yield Text([again], NO_SCORES)

    return source


def spoilt(spoiler: Spoiler, name: str, rates: list[float], scores: list[float] = NO_SCORES) -> Source:
    """Correct text, spoilt afresh in every pass at one of these rates."""
    stream, bounds = spoiler.corpus.plain(name)

    def source(chance: random.Random) -> Iterator[Text]:
        order = bounds.tolist()
        while True:
            chance.shuffle(order)
            for start, end in order:
                words, rate = stream[start:end].tolist(), chance.choice(rates)
                sentences: list[Sentence] = []
                for before, last in pairwise([-1, *np.flatnonzero(stream[start:end] == END).tolist()]):
                    sentence = spoiler.spoil(words[before + 1 : last], rate, chance)
                    if not sentence.words:
                        continue
                    joins = sentences and chance.random() < JOIN_RATE * rate
                    if joins and (one := spoiler.joined(sentences[-1], sentence, chance)):
                        sentences[-1] = one
                    else:
                        sentences.append(sentence)
                yield Text(sentences, scores)

    return source


def mixture(corpus: Corpus, sources: list[tuple[float, Source]], words: int, seed: int) -> Iterator[Batch]:
    """Batches of about so many words, of which each source gives its share."""
    chance = random.Random(seed)
    streams = [source(chance) for _, source in sources]
    given = [chance.random() for _ in streams]
    while True:
        texts, size = [], 0
        while size < words:
            index = given.index(min(given))
            texts.append(next(streams[index]))
            count = sum(len(sentence.words) + 2 for sentence in texts[-1].sentences)
            given[index] += count / sources[index][0]
            size += count
        yield pack(corpus, texts)
