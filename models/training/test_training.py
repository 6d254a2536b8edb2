import json
import math
import random
from itertools import islice

import numpy as np
import pytest
import torch

import stored
from corpus import END, NO_SCORES, START, Corpus, Sentence, Text
from fit import Phase, Tasks, fit, loss_of, move_toward
from levels import fit_levels
from measure import best_f_half
from network import Network, Shape
from packing import pack
from rounding import compensated, nearest, round_matrices
from spoiler import Spoiler, partly_corrected
from streams import mixture, real, remixed, spoilt
from subjects import narrowed

WORDS = ["<s>", "</s>", "She", "she", "likes", "like", "the", "sea", ".", ",", "elephants", "see"]
KINDS = ["agreement", "article", "capitals", "punctuation", "word-form", "word-order", "spelling"]
EDITS = ["$unknown", "$unknown $same", "$respell", "$s", "the $same", "$upper", ".", ". $upper", "$next", "$previous"]


def numbered(text):
    return [WORDS.index(word) for word in text.split()]


def spelt(words):
    return " ".join(WORDS[word] for word in words)


RIGHT = numbered("She likes the sea .")


@pytest.fixture
def corpus(tmp_path):
    words = [
        [word, [number] * (3 if word == "elephants" else 1), 5 if word == "She" else 2, -1, WORDS.index(word.lower())]
        for number, word in enumerate(WORDS)
    ]
    table = {"words": words, "slips": [], "kinds": KINDS, "edits": EDITS, "pieces": [f"p{n}" for n in range(500)]}
    (tmp_path / "words.json").write_text(json.dumps({**table, "soundAlikes": []}))
    errors = [[1, 0, 3, numbered("likes")], [2, 1, 4, numbered("the sea")]]
    sentences = [
        {"words": numbered("She like the sea ."), "shouted": False, "errors": errors[:1]},
        {"words": numbered("She likes sea ."), "shouted": False, "errors": errors[1:]},
        {"words": RIGHT, "shouted": False, "errors": []},
    ]
    (tmp_path / "marked.json").write_text(json.dumps([{"scores": [4.9] + [None] * 7, "sentences": sentences}]))
    np.array([*RIGHT, END, *RIGHT, END, START], np.uint32).tofile(tmp_path / "corrected.u32")
    return Corpus(tmp_path)


@pytest.fixture
def network(corpus):
    torch.manual_seed(1)
    return Network(Shape(len(corpus.pieces), len(KINDS), len(EDITS), width=48, layers=2)).eval()


def test_scores_are_standardised_and_missing_ones_are_nan(corpus):
    [text] = corpus.labelled("marked")
    assert text.scores[0] == pytest.approx(1)
    assert all(math.isnan(score) for score in text.scores[1:])


def test_a_sentence_reads_the_same_alone_and_packed(corpus, network):
    sentences = [Sentence(numbered(text), None) for text in ("She likes elephants .", "the sea", "elephants " * 30)]
    packed = network(pack(corpus, [Text(sentences, NO_SCORES)]))["error"]
    alone = torch.cat([network(pack(corpus, [Text([each], NO_SCORES)]))["error"] for each in sentences])
    assert len(packed) == 5 + 3 + 31
    assert torch.allclose(packed, alone, atol=1e-5)


def test_unlabelled_text_teaches_nothing(corpus, network):
    batch = pack(corpus, [Text([Sentence(RIGHT, None)], NO_SCORES)])
    assert loss_of(network.train(), batch, Tasks()).item() == 0


def test_spoilt_text_has_the_learners_own_slips_with_their_labels(corpus):
    spoiler, chance = Spoiler(corpus, corpus.labelled("marked")), random.Random(1)
    made = {spelt(each.words): each.errors for each in (spoiler.spoil(RIGHT, 3, chance) for _ in range(500))}
    assert made["She likes the sea ."] == {}
    assert made["She like the sea ."] == {1: (0, 3)}
    assert made["She likes sea ."] == {2: (1, 4)}
    assert made["she likes the sea ."] == {0: (2, 5)}
    assert spoiler.spoil(RIGHT, 0, chance) == Sentence(RIGHT, {})


def test_a_word_is_spoilt_into_one_that_sounds_like_it(corpus):
    corpus.sound_alikes = [(*numbered("sea see"), 1)]
    sentence = Spoiler(corpus, []).spoil(numbered("the sea ."), 1, random.Random(1))
    assert spelt(sentence.words) == "the see ."
    assert sentence.errors == {1: (KINDS.index("spelling"), EDITS.index("$respell"))}


def test_a_mended_mistake_goes_and_the_others_keep_their_labels():
    rights = {1: numbered("likes the"), 3: numbered(".")}
    sentence = Sentence(numbered("She like sea"), {1: (0, 3), 3: (3, 6)}, rights=rights)
    chance = random.Random(1)
    made = {spelt(each.words): each.errors for each in (partly_corrected(sentence, 0.5, chance) for _ in range(40))}
    assert made == {
        "She like sea": {1: (0, 3), 3: (3, 6)},
        "She likes the sea": {4: (3, 6)},
        "She like sea .": {1: (0, 3)},
        "She likes the sea .": {},
    }


def test_a_remixed_sentence_is_unlabelled_only_where_it_is_right(corpus):
    marked = corpus.labelled("marked")
    texts = list(islice(remixed(Spoiler(corpus, marked), marked)(random.Random(1)), 400))
    made = {spelt(text.sentences[0].words): text.sentences[0].errors for text in texts}
    assert made["She like the sea ."] == {1: (0, 3)}
    assert made["She likes sea ."] == {2: (1, 4)}
    assert [words for words, errors in made.items() if not errors] == ["She likes the sea ."]
    assert all(text.scores is NO_SCORES for text in texts)


def test_joined_sentences_are_marked_at_the_join(corpus):
    spoiler, chance = Spoiler(corpus, []), random.Random(1)
    joins = (spoiler.joined(Sentence(RIGHT, {}), Sentence(RIGHT, {}), chance) for _ in range(20))
    assert {spelt(each.words): each.errors for each in joins} == {
        "She likes the sea , she likes the sea .": {4: (3, 6), 5: (3, 5)},
        "She likes the sea she likes the sea .": {4: (3, 7)},
    }


def test_each_source_gives_its_share(corpus):
    scored = real([Text([Sentence(RIGHT, {})] * 2, [1.0] * 8)])
    sources = [(3, scored), (1, spoilt(Spoiler(corpus, []), "corrected", [0]))]
    batch = next(mixture(corpus, sources, 1400, 1))
    assert batch["scores"][:, 0].isnan().float().mean().item() == pytest.approx(0.25, abs=0.02)


def test_training_learns_and_a_finished_run_is_not_run_again(corpus, network, tmp_path):
    batch, asked = pack(corpus, corpus.labelled("marked")), []

    def batches_from(step):
        asked.append(step)
        return iter([batch] * 60)

    before = loss_of(network.train(), batch, Tasks()).item()
    fit(network, batches_from, Phase(3e-3, steps=60), tmp_path / "run.pt")
    after = loss_of(network, batch, Tasks()).item()
    fresh = Network(network.shape)
    fit(fresh, batches_from, Phase(3e-3, steps=60), tmp_path / "run.pt")
    assert after < before / 3
    assert asked == [0, 60]
    assert loss_of(fresh, batch, Tasks()).item() == pytest.approx(after)


def test_weights_move_a_share_of_the_way_toward_others():
    own, other = torch.nn.Linear(1, 1, bias=False), torch.nn.Linear(1, 1, bias=False)
    own.weight.data.fill_(2)
    other.weight.data.fill_(12)
    move_toward(own, other, 0.3)
    assert (own.weight.item(), other.weight.item()) == pytest.approx((5, 12))


def test_compensated_rounding_changes_outputs_less_than_plain_rounding():
    torch.manual_seed(1)
    inputs, matrix = torch.randn(400, 8) @ torch.randn(8, 32) + 0.2 * torch.randn(400, 32), torch.randn(16, 32)

    def miss(rounded):
        values, scales = rounded
        assert values.abs().max() <= 15 and torch.equal(values, values.round())
        return (inputs @ (values * scales[:, None] - matrix).T).square().mean()

    assert miss(compensated(matrix, inputs.T @ inputs, 15)) < miss(nearest(matrix, 15)) / 2


def test_stored_weights_read_nearly_as_the_trained_ones(corpus, network, tmp_path):
    batches = list(islice(mixture(corpus, [(1, real(corpus.labelled("marked")))], 100, 1), 2))
    stored.save(network, round_matrices(network, batches), corpus, tmp_path / "encoder.bin")
    trained, loaded = network(batches[0]), stored.load(corpus, tmp_path / "encoder.bin").eval()(batches[0])
    for head, values in trained.items():
        assert torch.allclose(loaded[head], values, atol=0.15), head
        assert not torch.equal(loaded[head], values)


def test_narrowing_keeps_the_products_of_vectors_that_fit_in_its_width():
    torch.manual_seed(1)
    vectors = torch.randn(50, 4) @ torch.randn(4, 16)
    narrow = narrowed(vectors, 4)
    assert narrow.shape == (50, 4)
    assert torch.allclose(narrow @ narrow.T, vectors @ vectors.T, atol=1e-2)


def test_f_half_is_taken_at_its_best_threshold():
    right = torch.tensor([True, True, False, False, True])
    assert best_f_half(torch.tensor([0.9, 0.8, 0.7, 0.6, 0.1]), right, 3) == pytest.approx(1.25 * 2 / 2.75)


def test_the_level_head_learns_the_listed_words_and_nothing_else_changes(corpus, network):
    corpus.levels[numbered("the sea elephants")] = [0, 1, 4]
    batch = pack(corpus, [Text([Sentence(numbered("the sea likes elephants"), None)], NO_SCORES)])
    before = network(batch)
    fit_levels(network, [batch])
    after = network(batch)
    assert after["level"].argmax(1)[[0, 1, 3]].tolist() == [0, 1, 4]
    assert torch.equal(after["error"], before["error"])
