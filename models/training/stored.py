"""The models' files: gzipped safetensors, with matrices stored [in, out] and the large ones as whole numbers."""

import gzip
import json
from pathlib import Path

import torch
from safetensors import torch as safetensors
from torch import Tensor, nn

from corpus import SCORE_MEANS, SCORE_SPREADS, Corpus
from network import DEVICE, Network, Shape
from rounding import Rounded

MEANS, SPREADS = torch.tensor(SCORE_MEANS), torch.tensor(SCORE_SPREADS)
# A new edit starts out very unlikely.
NEW_EDIT_BIAS = -10


def _pieces_in(contents: bytes) -> list[str]:
    header = json.loads(contents[8 : 8 + int.from_bytes(contents[:8], "little")])
    pieces: list[str] = json.loads(header["__metadata__"]["settings"])["pieces"]
    return pieces


def load(corpus: Corpus, *paths: Path) -> Network:
    """From one file, or a file's parts. The corpus may list fewer pieces than they do, and more edits after theirs."""
    files = [gzip.decompress(path.read_bytes()) for path in paths]
    stored: dict[str, Tensor] = {}
    for key, value in (entry for file in files for entry in safetensors.load(file).items()):
        stored[key] = torch.cat([stored[key], value]) if key in stored else value
    layers = sum(key.endswith("qkv.bias") for key in stored)
    width = len(stored["norm.bias"])
    network = Network(Shape(len(corpus.pieces), len(corpus.kinds), len(corpus.edits), width=width, layers=layers))
    weights = {key: value.float() for key, value in stored.items() if not key.endswith(".scale")}
    for name, module in network.named_modules():
        if isinstance(module, nn.Linear):
            weights[f"{name}.weight"] = weights[f"{name}.weight"].T
        if f"{name}.scale" in stored:
            weights[f"{name}.weight"] = weights[f"{name}.weight"] * stored[f"{name}.scale"][:, None]
    rows = {piece: row for row, piece in enumerate(_pieces_in(files[0]))}
    weights["pieces.weight"] = weights["pieces.weight"][[rows[piece] for piece in corpus.pieces]]
    weights["score.weight"] = weights["score.weight"] / SPREADS[:, None]
    weights["score.bias"] = (weights["score.bias"] - MEANS) / SPREADS
    weights["shapes.weight"] = weights["shapes.weight"][: network.shape.word_shapes]
    added = len(corpus.edits) - len(weights["edit.bias"])
    weights["edit.weight"] = nn.functional.pad(weights["edit.weight"], (0, 0, 0, added))
    weights["edit.bias"] = nn.functional.pad(weights["edit.bias"], (0, added), value=NEW_EDIT_BIAS)
    network.load_state_dict(weights)
    return network.to(DEVICE)


def tensors_of(network: Network, rounded: dict[str, Rounded]) -> dict[str, Tensor]:
    tensors = {key: value.detach().float().cpu() for key, value in network.state_dict().items()}
    tensors["score.weight"] = tensors["score.weight"] * SPREADS[:, None]
    tensors["score.bias"] = tensors["score.bias"] * SPREADS + MEANS
    for name, (values, scales) in rounded.items():
        tensors[f"{name}.weight"], tensors[f"{name}.scale"] = values.to(torch.int8).cpu(), scales.cpu()
    for name, module in network.named_modules():
        if isinstance(module, nn.Linear):
            tensors[f"{name}.weight"] = tensors[f"{name}.weight"].T
    return tensors


def settings_of(network: Network, corpus: Corpus) -> dict[str, object]:
    shape = network.shape
    return {"layers": shape.layers, "heads": shape.heads, "pieces": corpus.pieces, "edits": corpus.edits}


def write(tensors: dict[str, Tensor], settings: dict[str, object], path: Path) -> None:
    contiguous = {key: value.contiguous() for key, value in tensors.items()}
    path.write_bytes(gzip.compress(safetensors.save(contiguous, {"settings": json.dumps(settings)}), 7, mtime=0))


def save(network: Network, rounded: dict[str, Rounded], corpus: Corpus, path: Path) -> None:
    write(tensors_of(network, rounded), settings_of(network, corpus), path)
