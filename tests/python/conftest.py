import json
import random
import subprocess

import attune
import pytest
from attune._worker import program

TINY = {"embedding_dim": 8, "hidden_dim": 4, "topics": 2, "epochs": 2, "threads": 1, "seed": 1}
FILLERS = [
    first + second for first in "bcdfghjklmnpqrst" for second in ("ap", "el", "ix", "on", "ut")
]


def texts_about(topics, seed=1):
    """Each text holds the words of its topics among six others."""
    draw = random.Random(seed)
    return [" ".join([*words, *draw.sample(FILLERS, 6)]) for words in topics]


def cli(*arguments):
    done = subprocess.run(
        [program(), *map(str, arguments)], capture_output=True, text=True, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("ATTUNE_WORKSPACE", str(tmp_path / "workspace"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("ATTUNE_LANGUAGE", "en")


@pytest.fixture(scope="session")
def reviews():
    labels = ["good", "bad", "fine"] * 60
    return texts_about(
        [{"good": "lovely", "bad": "awful", "fine": "okay"}[y]] for y in labels
    ), labels


@pytest.fixture(scope="session")
def network(reviews):
    return attune.Classifier(**TINY).fit(*reviews)
