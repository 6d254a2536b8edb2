"""Goes on training an encoder: on spoilt everyday text, and then mostly on real essays."""

import argparse
import math
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

import torch

import stored
from corpus import SCORE_MEANS, SCORE_SPREADS, Corpus
from fit import Phase, fit, move_toward
from levels import fit_levels
from measure import BATCH_PIECES, development_figures
from network import DEVICE
from packing import Batch, in_batches
from parity import write_parity
from rounding import round_matrices
from spoiler import Spoiler
from streams import Source, mixture, real, remixed, spoilt

BATCH_WORDS = 16_000 if DEVICE == "cuda" else 2000
SAMPLE_BATCHES, ROUNDING_BATCHES = 24, 6
# Weights part of the way back to the start do better on development texts than either end.
START_SHARE = 0.3
# Textbook prose stands for the top of the scale, which learners' essays seldom reach. The label is ours.
MASTERY = [(6.25 - SCORE_MEANS[0]) / SCORE_SPREADS[0]] + [math.nan] * 7


def mixtures(corpus: Corpus) -> dict[str, list[tuple[float, Source]]]:
    """Each phase's sources, with their shares of its words."""
    marked = corpus.labelled("fce.train") + corpus.labelled("wi.train")
    spoiler, essays = Spoiler(corpus, marked), real(marked)
    ellipse, cola, headwords = (real(corpus.labelled(name)) for name in ("ellipse.train", "cola.train", "headwords"))
    shares, remixes = {"everyday": 36, "textbooks": 16, "news": 4}, remixed(spoiler, marked)
    return {
        "spoilt": [
            *((share, spoilt(spoiler, name, [1, 2, 3])) for name, share in shares.items()),
            *((28, remixes), (8, essays), (6, ellipse), (2, cola), (0.5, headwords)),
        ],
        "essays": [
            *((42, essays), (19, remixes), (14, ellipse), (4, cola), (1, headwords)),
            (13, spoilt(spoiler, "everyday", [0, 1, 2])),
            (6, spoilt(spoiler, "textbooks", [0, 1])),
            (1, spoilt(spoiler, "textbooks", [0], MASTERY)),
        ],
    }


def train(work: Path, start: Path, seconds: float, seed: int) -> None:
    """Writes encoder.bin and parity.json into `work`."""
    torch.manual_seed(seed)
    corpus = Corpus(work)
    network, sources = stored.load(corpus, start), mixtures(corpus)
    # The pieces' vectors stay exactly as stored. On a processor so does the lowest layer, to meet more text.
    network.pieces.requires_grad_(False)
    for part in (network.positions, network.shapes, network.norm, network.layers[0]):
        part.requires_grad_(DEVICE == "cuda")
    phases = {"spoilt": Phase(1.5e-4, 0.45 * seconds), "essays": Phase(1e-4, 0.55 * seconds)}
    for name, phase in phases.items() if seconds > 0 else ():

        def batches_from(step: int, name: str = name) -> Iterator[Batch]:
            return mixture(corpus, sources[name], BATCH_WORDS, seed + step)

        fit(network, batches_from, phase, work / f"{name}.pt")
    move_toward(network, stored.load(corpus, start), START_SHARE)
    samples = list(islice(mixture(corpus, sources["essays"], BATCH_WORDS, seed), SAMPLE_BATCHES))
    fit_levels(network, chain(samples, in_batches(corpus, corpus.labelled("headwords"), BATCH_PIECES)))
    stored.save(network, round_matrices(network, samples[:ROUNDING_BATCHES]), corpus, work / "encoder.bin")
    as_stored = stored.load(corpus, work / "encoder.bin")
    write_parity(as_stored, corpus, work / "parity.json")
    if seconds > 0:
        print(development_figures(as_stored, corpus))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that prepare.ts filled")
    parser.add_argument("start", type=Path, help="the encoder.bin to go on from")
    parser.add_argument("--seconds", type=float, required=True, help="with 0, only the level head is fitted")
    parser.add_argument("--seed", type=int, required=True)
    train(**vars(parser.parse_args()))
