"""Puts RoBERTa-base's weights into the project's own Network."""

import json

import torch
from huggingface_hub import hf_hub_download
from safetensors import torch as safetensors

from network import DEVICE, Network, Shape
from reader.vocabulary import ROBERTA, ReaderCorpus, robertas_tokenizer

WIDTH, LAYERS = 768, 12
# GELU(x) is close to SiLU(1.702 x) / 1.702, and our network and kernels have SiLU.
GELU_SLOPE = 1.702
# Most words are right.
ERROR_BIAS = -2
PARTS = {
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "reduce": "output.dense",
    "reduce_norm": "output.LayerNorm",
}


def pretrained(corpus: ReaderCorpus) -> Network:
    stored = safetensors.load_file(hf_hub_download(ROBERTA, "model.safetensors"))
    theirs = {key.removeprefix("roberta."): value.float() for key, value in stored.items()}
    numbers = json.loads(robertas_tokenizer())["model"]["vocab"]
    network = Network(Shape(len(corpus.pieces), len(corpus.kinds), len(corpus.edits), width=WIDTH, layers=LAYERS))
    ours = {
        "pieces.weight": theirs["embeddings.word_embeddings.weight"][[numbers[piece] for piece in corpus.pieces]],
        "shapes.weight": torch.zeros_like(network.shapes.weight),
        "positions.weight": theirs["embeddings.position_embeddings.weight"][2:]
        + theirs["embeddings.token_type_embeddings.weight"][0],
        "error.bias": torch.full_like(network.error.bias, ERROR_BIAS),
    }
    for part in ("weight", "bias"):
        ours[f"norm.{part}"] = theirs[f"embeddings.LayerNorm.{part}"]
        for layer in range(LAYERS):
            source = f"encoder.layer.{layer}"
            ours[f"layers.{layer}.qkv.{part}"] = torch.cat(
                [theirs[f"{source}.attention.self.{name}.{part}"] for name in ("query", "key", "value")]
            )
            ours |= {f"layers.{layer}.{name}.{part}": theirs[f"{source}.{path}.{part}"] for name, path in PARTS.items()}
    for layer in range(LAYERS):
        ours[f"layers.{layer}.expand.weight"] *= GELU_SLOPE
        ours[f"layers.{layer}.expand.bias"] *= GELU_SLOPE
        ours[f"layers.{layer}.reduce.weight"] /= GELU_SLOPE
    network.load_state_dict(ours, strict=False)
    return network.to(DEVICE)
