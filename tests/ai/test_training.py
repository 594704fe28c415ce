"""The command that makes the value network: self-play, the gradient and the fit."""

from functools import cache
from unittest.mock import patch

import numpy as np
import pytest

from game.ai.matchups.ai_cache import AiCache
from game.ai.value_net.features import Features
from game.ai.value_net.network import WEIGHTS, forward
from game.rules.rulesets import ruleset_names
from tools.benchmarks.strength import Mirrors
from tools.training.fitting import Dataset, fit
from tools.training.gradient import gradient, initial_weights
from tools.training.self_play import LABELS, LARGEST_PARTY, play_maps

BATTLES = 3


@cache
def play_one_map(name):
    mirrors = Mirrors(name)
    del mirrors.kinds[2:]  # The odds between each two kinds take a while to work out.
    with patch("tools.training.self_play.BATTLES_A_MAP", BATTLES):
        return play_maps(mirrors, AiCache(), [0])


@pytest.fixture(scope="module")
def dataset():
    return Dataset([play_one_map("rulebook")])


@pytest.mark.parametrize("name", ruleset_names())
def test_self_play_records_whole_battles_with_their_results(name):
    chunk = play_one_map(name)
    labels = dict(zip(LABELS, chunk["labels"].T, strict=True))
    assert len(chunk["creatures"]) == len(chunk["pairs"]) == len(labels["last"])
    results = labels["won"][labels["last"] > 0]
    # A side may fall before its first turn, and so leave no position.
    assert max(results.sum(), (1 - results).sum()) <= BATTLES < len(results)
    assert 0 < labels["random_turn"].mean() < 0.5
    assert set(labels["party_size"]) <= set(range(1, LARGEST_PARTY + 1))


def test_the_gradient_matches_finite_differences(dataset):
    rng = np.random.default_rng(1)
    features = Features(*(field[:20].astype(float) for field in dataset.groups[-1][1]))
    targets = rng.random(len(features.lead))
    weights = {name: w + rng.normal(0, 0.1, w.shape) for name, w in initial_weights(features, rng).items()}

    def loss(name, change):
        logits, _ = forward(weights | {name: weights[name] + change}, features)
        return (np.logaddexp(0, logits) - targets * logits).mean()

    slopes = gradient(weights, features, targets)
    for name, weight in weights.items():
        change = rng.normal(0, 1e-7, np.shape(weight))
        expected = (loss(name, change) - loss(name, -change)) / 2
        assert (slopes[name] * change).sum() == pytest.approx(expected, rel=1e-3, abs=1e-14), name


def test_a_seed_gives_one_network_of_the_shipped_shape(dataset, monkeypatch):
    monkeypatch.setattr("tools.training.fitting.BATCH_SIZE", 16)
    first, again, other = (fit(dataset, seed, epochs=2) for seed in (0, 0, 1))
    assert all(np.array_equal(first[name], again[name]) for name in first)
    assert not np.array_equal(first["score"], other["score"])
    assert {name: w.shape for name, w in first.items()} == {n: w.shape for n, w in np.load(WEIGHTS).items()}
