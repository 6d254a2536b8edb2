"""What the reader learns from: passages of real, half-corrected and spoilt text."""

import random
from collections.abc import Callable, Iterator

from corpus import Corpus, Text
from packing import Batch, pack
from reader.passages import PASSAGE_PIECES, passages
from spoiler import Spoiler, partly_corrected
from streams import Source, spoilt

BATCH_PIECES, SORTED_BATCHES = 1400, 40
# It reads an essay in passages, and a sentence alone when it tries a fix.
ROOMS = (PASSAGE_PIECES, PASSAGE_PIECES, PASSAGE_PIECES, 0)
# The shares of a sentence's mistakes that are corrected when it is read again, and when a fix is tried.
CORRECTED_SHARES = (0.35, 0.7)


def rewritten(texts: list[Text], rewrite: Callable[[Text, random.Random], Text]) -> Source:
    def source(chance: random.Random) -> Iterator[Text]:
        while True:
            for text in chance.sample(texts, len(texts)):
                yield rewrite(text, chance)

    return source


def remix(spoiler: Spoiler, rate: float) -> Callable[[Text, random.Random], Text]:
    """Some mistakes are corrected and others added at this rate, so that no pass meets the same essay."""

    def rewrite(text: Text, chance: random.Random) -> Text:
        share, sentences = chance.choice(CORRECTED_SHARES), []
        for sentence in text.sentences:
            corrected = partly_corrected(sentence, share, chance)
            sentences.append(
                sentence if sentence.shouted else spoiler.spoil(corrected.words, rate, chance, corrected.errors)
            )
        return Text([sentence for sentence in sentences if sentence.words], text.scores)

    return rewrite


def mixtures(corpus: Corpus) -> dict[str, list[tuple[float, Source]]]:
    """Each phase's sources, with their shares of its pieces."""
    marked = corpus.labelled("fce.train") + corpus.labelled("wi.train")
    spoiler = Spoiler(corpus, marked)
    return {
        "spoilt": [
            (45, rewritten(marked, remix(spoiler, 1.2))),
            (35, spoilt(spoiler, "everyday", [1, 2, 3])),
            (12, spoilt(spoiler, "textbooks", [0, 1, 2])),
            (8, spoilt(spoiler, "news", [0, 1, 2])),
        ],
        "essays": [
            (48, rewritten(marked, lambda text, _: text)),
            (20, rewritten(marked, remix(spoiler, 0))),
            (20, rewritten(marked, remix(spoiler, 0.7))),
            (9, spoilt(spoiler, "everyday", [0, 1, 2])),
            (3, spoilt(spoiler, "textbooks", [0, 1])),
        ],
    }


def batched(corpus: Corpus, texts: list[Text]) -> list[list[Text]]:
    """Passages of about one length share a batch, so that little is padding."""
    batches: list[list[Text]] = []
    room = 0
    for text in sorted(texts, key=lambda text: corpus.size(text.sentences[0]) // 4):
        if room <= 0:
            batches.append([])
            room = BATCH_PIECES
        batches[-1].append(text)
        room -= corpus.size(text.sentences[0])
    return batches


def mixture(corpus: Corpus, sources: list[tuple[float, Source]], seed: int) -> Iterator[Batch]:
    chance = random.Random(seed)
    streams = [(share / 100, source(chance)) for share, source in sources]
    while True:
        texts: list[Text] = []
        for share, stream in streams:
            room = share * BATCH_PIECES * SORTED_BATCHES
            while room > 0:
                some = passages(corpus, next(stream), chance.choice(ROOMS))
                texts += some
                room -= sum(corpus.size(text.sentences[0]) for text in some)
        chance.shuffle(texts)
        batches = batched(corpus, texts)
        chance.shuffle(batches)
        yield from (pack(corpus, batch) for batch in batches)
