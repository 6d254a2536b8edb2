"""RoBERTa's byte-level pieces, without those that English never uses. src/engine/reader/byte-pairs.ts is its twin."""

import json
from collections import Counter
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from corpus import END, MOST_PIECES, START, Corpus

ROBERTA = "FacebookAI/roberta-base"
EDGES = ["<s>", "</s>"]
GLUED = set(".,;:!?)%") | {"...", "'s"}
RAREST_PIECE = 2
PROSE = ("corrected", "news", "textbooks", "everyday")
ESSAYS = ("fce.train", "wi.train")

Merge = tuple[str, str]


def robertas_tokenizer() -> str:
    return Path(hf_hub_download(ROBERTA, "tokenizer.json")).read_text("utf-8")


def _cut(words: list[str], pieces: list[str], merges: list[Merge]) -> list[list[int]]:
    """A word's pieces depend on the word alone, so the model never sees spacing."""
    settings = json.loads(robertas_tokenizer()) | {"added_tokens": [], "post_processor": None}
    settings["model"] |= {"vocab": {piece: number for number, piece in enumerate(pieces)}, "merges": merges}
    spaced = [word if word in GLUED else f" {word}" for word in words]
    return [each.ids for each in Tokenizer.from_str(json.dumps(settings)).encode_batch(spaced)]


def with_parts(wanted: set[str], merges: list[Merge]) -> list[Merge]:
    """The merges that make these pieces, and the pieces that those are made from."""
    needed = set(wanted)
    for left, right in reversed(merges):
        if left + right in needed:
            needed |= {left, right}
    return [(left, right) for left, right in merges if left + right in needed]


class ReaderCorpus(Corpus):
    """The pieces are listed in the order in which they merge, so the engine needs no table of merges."""

    def __init__(self, work: Path) -> None:
        super().__init__(work)
        model = json.loads(robertas_tokenizer())["model"]
        pairs = (merge.split(" ") if isinstance(merge, str) else merge for merge in model["merges"])
        merges = [(left, right) for left, right in pairs]
        alphabet = EDGES + sorted(piece for piece in model["vocab"] if len(piece) == 1)
        every_piece = alphabet + [left + right for left, right in merges]
        counts: Counter[str] = Counter()
        for count, some in zip(self._word_counts(), _cut(self.words, every_piece, merges), strict=True):
            for piece in some:
                counts[every_piece[piece]] += count
        merges = with_parts({piece for piece, count in counts.items() if count >= RAREST_PIECE}, merges)
        self.pieces = alphabet + [left + right for left, right in merges]
        # A long word loses its middle.
        cut = [ids[: MOST_PIECES - 1] + ids[MOST_PIECES - 1 :][-1:] for ids in _cut(self.words, self.pieces, merges)]
        cut[START], cut[END] = [0], [1]
        self.piece_ids = np.array([some + [0] * (MOST_PIECES - len(some)) for some in cut])
        self.piece_counts = np.array([len(some) for some in cut])

    def _word_counts(self) -> list[int]:
        written = [
            word for name in ESSAYS for text in self.labelled(name) for each in text.sentences for word in each.words
        ]
        words = np.concatenate([written, *(self.plain(name)[0] for name in PROSE)])
        counts: list[int] = np.bincount(words, minlength=len(self.words)).tolist()
        return counts
