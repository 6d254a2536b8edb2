"""PyTorch's own outputs from every head for a few sentences, which a test holds the engine to."""

import json
from pathlib import Path

import torch
from torch import Tensor

from corpus import Corpus, Text
from network import Network, on_device
from packing import pack
from stored import MEANS, SPREADS

EDITS_KEPT = 3


def _listed(values: Tensor) -> object:
    return values.double().round(decimals=3).tolist()


@torch.no_grad()
def write_parity(network: Network, corpus: Corpus, path: Path) -> None:
    [text] = corpus.labelled("parity-text")
    rows = []
    for sentence in text.sentences:
        read = network.eval()(on_device(pack(corpus, [Text([sentence], text.scores)])))
        kinds, edits, levels = (read[head].softmax(1) for head in ("kind", "edit", "level"))
        likeliest = edits.topk(EDITS_KEPT)
        rows.append(
            {
                "words": [corpus.words[word] for word in sentence.words],
                "errors": _listed(read["error"].sigmoid()),
                "kinds": _listed(kinds),
                "edits": [[corpus.edits[edit] for edit in some] for some in likeliest.indices.tolist()],
                "editChances": _listed(likeliest.values),
                "levels": _listed(levels),
                "verdicts": _listed(read["sentence"][0].sigmoid()),
                "scores": _listed(read["score"][0].cpu() * SPREADS + MEANS),
            }
        )
    lines = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
    path.write_text(f"[\n{lines}\n]\n", "utf-8")
