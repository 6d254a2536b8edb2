import json

import pytest
import torch

import stored
from corpus import END, NO_SCORES, Corpus, Sentence, Text
from network import Network, Shape
from packing import pack
from reader.batches import BATCH_PIECES, batched
from reader.parts import part_paths, write_parts
from reader.passages import passages
from reader.vocabulary import with_parts
from rounding import round_matrices

WORDS = ["<s>", "</s>", "she", "SHE", "swims", "SWIMS", ".", "elephants"]


def sentence(text, errors=None, shouted=False):
    return Sentence([WORDS.index(word) for word in text.split()], errors, shouted=shouted)


def spelt(text):
    [passage] = text.sentences
    return " ".join(WORDS[word] for word in passage.words)


@pytest.fixture
def corpus(tmp_path):
    words = [
        [word, [number] * (3 if word == "elephants" else 1), 2, -1, WORDS.index(word.lower())]
        for number, word in enumerate(WORDS)
    ]
    # An odd number of pieces, so that their two parts differ in size.
    pieces = [f"p{number}" for number in range(11)]
    table = {"words": words, "slips": [], "kinds": ["agreement"], "edits": ["$unknown", "$s"], "pieces": pieces}
    (tmp_path / "words.json").write_text(json.dumps({**table, "soundAlikes": []}))
    return Corpus(tmp_path)


def test_a_piece_keeps_every_merge_that_it_is_made_from_in_order():
    merges = [("t", "h"), ("a", "n"), ("th", "e"), ("r", "e"), ("an", "d"), ("the", "re")]
    assert with_parts({"there"}, merges) == [("t", "h"), ("th", "e"), ("r", "e"), ("the", "re")]
    assert with_parts({"an", "x"}, merges) == [("a", "n")]


def test_a_passage_holds_whole_sentences_while_they_fit(corpus):
    texts = ["she swims .", "elephants .", "swims .", "elephants elephants elephants elephants", "she"]
    text = Text([sentence(each) for each in texts], NO_SCORES)
    assert [spelt(each) for each in passages(corpus, text, room=11)] == [
        "she swims . </s> elephants .",
        "swims .",
        "elephants elephants elephants elephants",
        "she",
    ]
    assert [spelt(each) for each in passages(corpus, text, room=0)] == texts


def test_a_passage_keeps_each_label_on_its_word_or_its_sentences_end(corpus):
    sentences = [sentence("she swims", {2: (0, 0)}), sentence("SHE SWIMS .", {1: (0, 1)}, shouted=True)]
    [text] = passages(corpus, Text(sentences, NO_SCORES))
    [passage] = text.sentences
    assert spelt(text) == "she swims </s> she swims ."
    assert passage.errors == {passage.words.index(END): (0, 0), 4: (0, 1)}


def test_batches_hold_every_passage_once_beside_those_of_its_length(corpus):
    texts = [Text([sentence("she " * length)], NO_SCORES) for length in (98, 8) * 140]
    batches = batched(corpus, texts)
    assert sorted(id(text) for batch in batches for text in batch) == sorted(map(id, texts))
    sizes = [[corpus.size(text.sentences[0]) for text in batch] for batch in batches]
    assert all(sum(batch[:-1]) < BATCH_PIECES for batch in sizes)
    assert all(sum(batch) >= BATCH_PIECES for batch in sizes[:-1])
    assert sum(len(set(batch)) > 1 for batch in sizes) <= 1


def test_the_parts_load_as_the_same_network_as_one_file(corpus, tmp_path):
    torch.manual_seed(1)
    network = Network(Shape(len(corpus.pieces), len(corpus.kinds), len(corpus.edits), width=48, layers=4)).eval()
    rounded = round_matrices(network, [pack(corpus, [Text([sentence("she swims . elephants", {})], NO_SCORES)])])
    stored.save(network, rounded, corpus, tmp_path / "whole.bin")
    write_parts(stored.tensors_of(network, rounded), network, corpus, tmp_path / "reader")
    paths = part_paths(tmp_path / "reader")
    assert [path.name for path in paths] == [f"reader-{number}.bin" for number in range(5)]
    whole, joined = stored.load(corpus, tmp_path / "whole.bin"), stored.load(corpus, *paths)
    torch.testing.assert_close(joined.state_dict(), whole.state_dict(), rtol=0, atol=0)
