"""Reads the numbered words and labels that src/training/encoder/prepare.ts wrote."""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

# Mean and spread of each score, in the order of TARGETS, so that the head learns them at one scale.
SCORE_MEANS = [3.4, 13.9] + [3.1] * 6
SCORE_SPREADS = [1.5, 2.9] + [0.65] * 6
NO_SCORES = [math.nan] * len(SCORE_MEANS)
# The word numbers of a sentence's two edges. In a stream of plain text, START ends a text.
START, END = 0, 1
MOST_PIECES = 4

# A kind and an edit, either of which is -1 where it is unknown.
Label = tuple[int, int]


@dataclass(slots=True)
class Sentence:
    words: list[int]
    # By slot. None where nobody has marked the sentence.
    errors: dict[int, Label] | None
    shouted: bool = False
    acceptable: float = math.nan
    # The examiner's words for each wrong slot, where they are known.
    rights: dict[int, list[int] | None] = field(default_factory=dict)


@dataclass(slots=True)
class Text:
    sentences: list[Sentence]
    # Standardised, and NaN where the corpus does not give one.
    scores: list[float]


class Corpus:
    def __init__(self, work: Path) -> None:
        self.work = work
        table = json.loads((work / "words.json").read_text("utf-8"))
        self.kinds: list[str] = table["kinds"]
        self.edits: list[str] = table["edits"]
        self.pieces: list[str] = table["pieces"]
        # Right word, wrong word, kind and edit.
        self.slips: list[list[int]] = table["slips"]
        # Right word, wrong word and rate.
        self.sound_alikes: list[tuple[int, int, float]] = table["soundAlikes"]
        words, pieces, shapes, levels, lower = zip(*table["words"], strict=True)
        self.words: list[str] = list(words)
        self.number = {word: number for number, word in enumerate(self.words)}
        self.lower: list[int] = list(lower)
        self.shapes, self.levels = np.array(shapes), np.array(levels)
        self.piece_ids = np.array([some + [0] * (MOST_PIECES - len(some)) for some in pieces])
        self.piece_counts = np.array([len(some) for some in pieces])

    def labelled(self, name: str) -> list[Text]:
        texts = []
        for row in json.loads((self.work / f"{name}.json").read_text("utf-8")):
            sentences = [
                Sentence(
                    each["words"],
                    {slot: (kind, edit) for slot, kind, edit, _ in each["errors"]} if "errors" in each else None,
                    each["shouted"],
                    float(each.get("acceptable", math.nan)),
                    {slot: right for slot, _, _, right in each.get("errors", [])},
                )
                for each in row["sentences"]
            ]
            scales = zip(row["scores"], SCORE_MEANS, SCORE_SPREADS, strict=True)
            scores = [math.nan if score is None else (score - mean) / spread for score, mean, spread in scales]
            texts.append(Text(sentences, scores))
        return texts

    def plain(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        """A stream of correct text, and the bounds of each text in it."""
        stream = np.fromfile(self.work / f"{name}.u32", np.uint32)
        ends = np.flatnonzero(stream == START)
        bounds = np.stack([np.r_[0, ends[:-1] + 1], ends], 1)
        return stream, bounds[bounds[:, 1] > bounds[:, 0]]

    def size(self, sentence: Sentence) -> int:
        return int(self.piece_counts[sentence.words].sum()) + 2
