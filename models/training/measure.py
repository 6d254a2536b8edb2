"""Development figures, for choosing between runs. The product's own figures come from its engine."""

import torch
from torch import Tensor

from corpus import SCORE_SPREADS, Corpus
from network import Network, on_device
from packing import Batch, in_batches, pooled

BATCH_PIECES = 3000
# The first two edits say only that the right words are unknown.
UNKNOWN_EDITS = 2


def best_f_half(confidence: Tensor, right: Tensor, wanted: int) -> float:
    """F0.5 at the threshold that suits it best."""
    hits = right[confidence.argsort(descending=True)].cumsum(0)
    return float((1.25 * hits / (torch.arange(1, len(hits) + 1, device=hits.device) + 0.25 * wanted)).max())


def _correlation(first: Tensor, second: Tensor) -> float:
    return float(torch.corrcoef(torch.stack([first, second]))[0, 1])


@torch.no_grad()
def read_all(network: Network, batches: list[Batch]) -> Batch:
    """The network's answers, beside the labels."""
    network.eval()
    parts = []
    for batch in map(on_device, batches):
        read = network(batch)
        chance, edit = read["edit"].softmax(1)[:, UNKNOWN_EDITS:].max(1)
        parts.append(
            {
                "error": read["error"].sigmoid(),
                "wrong": batch["labels"][0] == 1,
                "chance": chance,
                "corrected": edit + UNKNOWN_EDITS == batch["labels"][2],
                "accepted": (read["sentence"][:, 1] > 0).float(),
                "acceptable": batch["verdicts"][:, 1],
                "scores": pooled(read["score"], batch),
                "given": batch["scores"],
            }
        )
    return {key: torch.cat([part[key] for part in parts]) for key in parts[0]}


def hint_figures(name: str, read: Batch) -> dict[str, float]:
    wanted = int(read["wrong"].sum())
    return {
        f"{name} found": best_f_half(read["error"], read["wrong"], wanted),
        f"{name} corrected": best_f_half(read["error"] * read["chance"], read["corrected"], wanted),
    }


def development_figures(network: Network, corpus: Corpus) -> dict[str, float]:
    def read_set(name: str) -> Batch:
        return read_all(network, in_batches(corpus, corpus.labelled(f"{name}.dev"), BATCH_PIECES))

    figures: dict[str, float] = {}
    for name, column in (("fce", 1), ("wi", 0)):
        read = read_set(name)
        figures |= hint_figures(name, read)
        known = ~read["given"][:, column].isnan()
        guessed, given = read["scores"][known, column], read["given"][known, column]
        # After a straight-line fit, as the ensemble makes one.
        unexplained = (1 - _correlation(guessed, given) ** 2) ** 0.5
        figures[f"{name} rmse"] = float(given.std()) * unexplained * SCORE_SPREADS[column]
    cola = read_set("cola")
    figures["cola"] = _correlation(cola["accepted"], cola["acceptable"])
    return {name: round(value, 3) for name, value in figures.items()}
