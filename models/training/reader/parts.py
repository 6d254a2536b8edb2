"""The reader is stored in parts under 10 MB, which any host takes, and which the engine loads one at a time."""

import json
from pathlib import Path

import torch
from torch import Tensor

import stored
from corpus import Corpus
from network import Network, on_device
from packing import pack
from reader.passages import passages

PIECE_PARTS, LAYERS_A_PART = 2, 2


def part_paths(folder: Path) -> list[Path]:
    return sorted(folder.glob("reader-*.bin"))


def split(tensors: dict[str, Tensor], layers: int) -> list[dict[str, Tensor]]:
    """First the heads, then shares of the pieces' rows, and then the layers in order."""
    pieces = {key: value.chunk(PIECE_PARTS) for key, value in tensors.items() if key.startswith("pieces.")}
    groups = [range(first, first + LAYERS_A_PART) for first in range(0, layers, LAYERS_A_PART)]
    prefixes = [tuple(f"layers.{layer}." for layer in group) for group in groups]
    return [
        {key: value for key, value in tensors.items() if not key.startswith(("pieces.", "layers."))},
        *({key: shares[share] for key, shares in pieces.items()} for share in range(PIECE_PARTS)),
        *({key: value for key, value in tensors.items() if key.startswith(some)} for some in prefixes),
    ]


def write_parts(tensors: dict[str, Tensor], network: Network, corpus: Corpus, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for number, part in enumerate(split(tensors, network.shape.layers)):
        stored.write(part, {} if number else stored.settings_of(network, corpus), folder / f"reader-{number}.bin")


@torch.no_grad()
def write_parity(network: Network, corpus: Corpus, path: Path) -> None:
    """PyTorch's chances of an error in a few sentences read together, which a test holds the engine to."""
    [text] = corpus.labelled("parity-text")
    [passage] = passages(corpus, text, room=512)
    batch = pack(corpus, [passage])
    errors = network.eval()(on_device(batch))["error"].sigmoid()
    row = {"ids": batch["grid"][0, 0].tolist(), "errors": errors.double().round(decimals=3).tolist()}
    path.write_text(json.dumps(row, separators=(",", ":")) + "\n", "utf-8")
