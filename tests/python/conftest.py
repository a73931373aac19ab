import json
import random
import string
import subprocess

import attune
import numpy as np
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


def write_tiny_encoder(folder, seed, more_pieces=(), rows=None):
    """A BERT of one layer with random weights, whose pieces are letters."""
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    pieces += [start + letter for start in ("", "##") for letter in string.ascii_lowercase]
    pieces += more_pieces
    rows = rows or len(pieces)
    width = 32
    shapes = {
        f"embeddings.{name}_embeddings.weight": [count, width]
        for name, count in (("word", rows), ("position", 40), ("token_type", 2))
    }
    dense = [f"attention.self.{part}" for part in ("query", "key", "value")]
    dense += ["attention.output.dense", "intermediate.dense", "output.dense"]
    norms = ["embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"]
    for name in [f"encoder.layer.0.{part}" for part in dense]:
        shapes |= {f"{name}.weight": [width, width], f"{name}.bias": [width]}
    for name in norms:
        shapes |= {f"{name}.LayerNorm.weight": [width], f"{name}.LayerNorm.bias": [width]}
    draw = np.random.default_rng(seed)
    entries, values = {}, b""
    for name, shape in shapes.items():
        start = len(values)
        values += draw.normal(0, 0.3, shape).astype("<f4").tobytes()
        entries[name] = {"dtype": "F32", "shape": shape, "data_offsets": [start, len(values)]}
    header = json.dumps(entries).encode().ljust(4096)
    config = {"model_type": "bert", "vocab_size": rows, "max_position_embeddings": 40}
    config |= {"hidden_size": width, "intermediate_size": width}
    config |= {"num_attention_heads": 4, "num_hidden_layers": 1}
    folder.mkdir(parents=True)
    (folder / "model.safetensors").write_bytes(len(header).to_bytes(8, "little") + header + values)
    (folder / "vocab.txt").write_text("\n".join(pieces) + "\n")
    (folder / "config.json").write_text(json.dumps(config))
    return folder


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
