"""Trains the reader: on spoilt text, and then mostly on real essays. A stopped run goes on from its checkpoint."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import torch

import stored
from fit import Phase, Tasks, fit, move_toward
from measure import hint_figures, read_all
from network import Network
from packing import Batch, pack
from reader.batches import batched, mixture, mixtures
from reader.parts import part_paths, write_parity, write_parts
from reader.passages import passages
from reader.pretrained import pretrained
from reader.vocabulary import ReaderCorpus
from rounding import round_matrices

TASKS = Tasks(edit=0.8, level=0, has_error=0, acceptable=0, score=0)
ROUNDING_BATCHES = 8
# Weights part of the way back to a trained start do better on development texts than either end.
START_SHARE = 0.3


def development_figures(network: Network, corpus: ReaderCorpus) -> dict[str, float]:
    figures: dict[str, float] = {}
    for name in ("fce", "wi"):
        texts = [passage for text in corpus.labelled(f"{name}.dev") for passage in passages(corpus, text)]
        figures |= hint_figures(name, read_all(network, [pack(corpus, batch) for batch in batched(corpus, texts)]))
    return {name: round(value, 3) for name, value in figures.items()}


def train(work: Path, run: Path, start: Path | None, seconds: float, seed: int) -> None:
    """Writes the reader's files into `run`/reader."""
    torch.manual_seed(seed)
    run.mkdir(exist_ok=True)
    corpus = ReaderCorpus(work)
    network, sources = stored.load(corpus, *part_paths(start)) if start else pretrained(corpus), mixtures(corpus)
    for part in (network.pieces, network.positions, network.shapes, network.norm):
        part.requires_grad_(False)
    phases = {"spoilt": Phase(6e-5, seconds / 3, tasks=TASKS), "essays": Phase(5e-5, 2 * seconds / 3, tasks=TASKS)}
    for name, phase in phases.items():

        def batches_from(step: int, name: str = name) -> Iterator[Batch]:
            return mixture(corpus, sources[name], seed + step)

        fit(network, batches_from, phase, run / f"reader-{name}.pt")
    if start:
        move_toward(network, stored.load(corpus, *part_paths(start)), START_SHARE)
    samples = list(islice(mixture(corpus, sources["essays"], seed), ROUNDING_BATCHES))
    write_parts(stored.tensors_of(network, round_matrices(network, samples)), network, corpus, run / "reader")
    as_stored = stored.load(corpus, *part_paths(run / "reader"))
    write_parity(as_stored, corpus, run / "reader" / "parity.json")
    print(development_figures(as_stored, corpus))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that prepare.ts filled")
    parser.add_argument("run", type=Path, help="the folder for checkpoints and the result")
    parser.add_argument("--start", type=Path, help="the folder of a reader to go on from, in place of RoBERTa")
    parser.add_argument("--seconds", type=float, required=True)
    parser.add_argument("--seed", type=int, required=True)
    train(**vars(parser.parse_args()))
