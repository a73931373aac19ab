"""Classifies lines of standard input with an ONNX export: onnx_classify.py FOLDER

It needs only `pip install onnxruntime tokenizers`, and prints each line's label and logits as JSON.
"""

import json
import sys
from pathlib import Path

import onnxruntime
from tokenizers import Tokenizer

folder = Path(sys.argv[1])
tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
session = onnxruntime.InferenceSession(folder / "model.onnx")
names = json.loads((folder / "config.json").read_text(encoding="utf-8"))["id2label"]

texts = [line.strip() for line in sys.stdin]
for first in range(0, len(texts), 4):
    batch = tokenizer.encode_batch(texts[first : first + 4])
    inputs = {
        "input_ids": [one.ids for one in batch],
        "attention_mask": [one.attention_mask for one in batch],
    }
    for logits in session.run(["logits"], inputs)[0]:
        print(json.dumps({"label": names[str(logits.argmax())], "logits": logits.tolist()}))
