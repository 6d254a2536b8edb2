"""Gives each sentence a vector for what it is about, from a sentence model that is too large to ship."""

import argparse
import json
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
BATCH_SENTENCES, MOST_PIECES = 64, 96


@torch.no_grad()
def embedded(sentences: list[str]) -> Tensor:
    tokeniser, model = AutoTokenizer.from_pretrained(TEACHER), AutoModel.from_pretrained(TEACHER)
    vectors = torch.zeros(len(sentences), model.config.hidden_size)
    for rows in torch.tensor([len(sentence) for sentence in sentences]).argsort().split(BATCH_SENTENCES):
        texts = [sentences[row] for row in rows.tolist()]
        batch = tokeniser(texts, padding=True, truncation=True, max_length=MOST_PIECES, return_tensors="pt")
        vectors[rows] = (model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
    return functional.normalize(vectors)


def narrowed(vectors: Tensor, width: int) -> Tensor:
    """The vectors along their main directions, which keep most of their cosines."""
    _, directions = torch.linalg.eigh(vectors.T @ vectors)
    result: Tensor = vectors @ directions[:, -width:]
    return result


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", type=Path, help="a JSON list")
    parser.add_argument("vectors", type=Path, help="gets a row of 32-bit floats for each")
    parser.add_argument("--width", type=int, required=True)
    given = parser.parse_args()
    narrowed(embedded(json.loads(given.sentences.read_text("utf-8"))), given.width).numpy().tofile(given.vectors)
