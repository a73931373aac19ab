"""The ONNX export. ATTUNE_ONNX_PYTHON names a Python that has onnxruntime and tokenizers."""

import json
import os
import shutil
import string
import subprocess
from pathlib import Path

import attune
import numpy as np
import pytest
from attune._worker import program
from conftest import TINY, cli, write_tiny_encoder

ROOT = Path(__file__).resolve().parents[2]
RUNTIME = os.environ.get("ATTUNE_ONNX_PYTHON")
TEXTS = [
    "lovely",
    "An AWFUL day, café",
    "see https://a.b/c?d=1, now",
    "ask @someone or a@b.org",
    "call +44 7700-900 123 at 10:30",
    "<b>it`s</b> a &amp; b <3",
    "[CLS] <s> okay",
    "我們說ＯＫ，@小明: 好",
]


def export(model, folder):
    return subprocess.run(
        [program(), "export", model, "--onnx", folder], capture_output=True, text=True
    )


def write_encoder(folder, kind):
    more = [*"<>:,@&+'[]我们说好，", *string.digits]
    write_tiny_encoder(folder, 1, more, rows=2000)
    if kind != "wordpiece":
        (folder / "vocab.txt").unlink()
    if kind == "chinese":  # as Chinese BERT: no capitals, and no lower-casing
        write_tiny_encoder(folder / "own", 1, more)
        shutil.move(folder / "own/vocab.txt", folder)
        (folder / "tokenizer_config.json").write_text('{"do_lower_case": false}')
    if kind == "unigram":
        shutil.copy(
            ROOT / "tests/encoder/formats/unigram.model", folder / "sentencepiece.bpe.model"
        )
    if kind == "bpe":
        shown = [byte for byte in range(256) if 32 < byte < 127 or (byte > 160 and byte != 173)]
        pieces = [
            "<s>",
            "<pad>",
            "</s>",
            "<unk>",
            *map(chr, [*shown, *range(256, 324)]),
            "ly",
            "Ġa",
        ]
        vocab = {piece: id for id, piece in enumerate(pieces)}
        model = {"type": "BPE", "vocab": vocab, "merges": ["l y", "Ġ a"]}
        whole = {"model": model, "pre_tokenizer": {"type": "ByteLevel"}}
        (folder / "tokenizer.json").write_text(json.dumps(whole))
    (folder / "attune-prefix.txt").write_text("q: ")
    return str(folder)


@pytest.mark.skipif(not RUNTIME, reason="ATTUNE_ONNX_PYTHON is not set")
@pytest.mark.parametrize(
    ("kind", "precision"),
    [("wordpiece", "int8"), ("chinese", "fp32"), ("unigram", "fp32"), ("bpe", "fp32")],
)
def test_onnx_runtime_gives_the_probes_probabilities(kind, precision, reviews, tmp_path):
    texts = [text[:18] + ("我们说好我们说好" if kind == "chinese" else "") for text in reviews[0]]
    settings = {
        **TINY,
        "encoder": write_encoder(tmp_path / "encoder", kind),
        "precision": precision,
    }
    model = tmp_path / "m.safetensors"
    attune.Classifier(**settings).fit(texts, reviews[1]).save(model)
    assert export(model, tmp_path / "onnx").returncode == 0
    lines = tmp_path / "texts.txt"
    lines.write_text("\n".join(TEXTS) + "\n")
    with lines.open() as source:
        example = [RUNTIME, ROOT / "docs/examples/onnx_classify.py", tmp_path / "onnx"]
        printed = subprocess.check_output(example, stdin=source)
    expected = cli("predict", model, lines, "--format", "lines", "--probe", "--json")
    for text, line, wanted in zip(TEXTS, printed.splitlines(), expected, strict=True):
        odds = np.exp(json.loads(line)["logits"])
        tolerance = 0.5 if precision == "int8" else 0.1  # Attune rounds the states to halves
        logs = np.log(list(wanted["probabilities"].values()))
        assert np.log(odds / odds.sum()) == pytest.approx(logs, abs=tolerance), text


def test_it_says_what_it_is_and_holds_no_training_word(reviews, tmp_path):
    encoder = write_tiny_encoder(tmp_path / "encoder", 1)
    rows = tmp_path / "rows.tsv"
    rows.write_text("label\ttext\n" + "".join(f"{y}\t{x}\n" for x, y in zip(*reviews, strict=True)))
    tiny = [word for key, value in TINY.items() for word in ("--set", f"{key}={value}")]
    training = ["train", "--train", rows, "--test", rows.with_name("test.tsv"), *tiny]
    rows.with_name("test.tsv").write_text(
        "label\ttext\n"
        + "".join(f"good\tlovely {letter * 3}\n" for letter in string.ascii_lowercase)
    )
    (run,) = cli(*training, "--encoder", encoder, "--out", tmp_path / "run", "--json")
    (probe,) = cli("eval", tmp_path / "run", rows.with_name("test.tsv"), "--probe", "--json")
    said = export(tmp_path / "run/model.safetensors", tmp_path / "onnx").stderr
    assert "leaves out the rest of the blend" in said
    assert f"{probe['accuracy']:.1%} for the probe, and {run['test']['accuracy']:.1%} for" in said
    files = {file.name: file.read_bytes() for file in (tmp_path / "onnx").iterdir()}
    assert {"model.onnx", "tokenizer.json", "config.json"} < files.keys()
    assert not any(b"lovely" in contents or b"awful" in contents for contents in files.values())
    assert sorted(json.loads(files["config.json"])["id2label"].values()) == ["bad", "fine", "good"]
    assert export(tmp_path / "run", tmp_path / "onnx").returncode == 0
    assert "Choose another folder" in export(tmp_path / "run", encoder).stderr


def test_a_model_that_it_cannot_hold_is_refused_with_the_reason(reviews, tmp_path):
    encoder = str(write_tiny_encoder(tmp_path / "encoder", 1))
    (tmp_path / "stop.txt").write_text("bap\n")
    for settings, reason in [
        ({}, "no pretrained encoder"),
        ({"encoder": encoder, "blend": False}, "no probe"),
        ({"encoder": encoder, "stopwords": tmp_path / "stop.txt"}, "stop words"),
    ]:
        attune.Classifier(**TINY, **settings).fit(*reviews).save(tmp_path / "m.safetensors")
        refused = export(tmp_path / "m.safetensors", tmp_path / "onnx")
        assert (refused.returncode, reason in refused.stderr) == (2, True)
    assert not (tmp_path / "onnx").exists()
