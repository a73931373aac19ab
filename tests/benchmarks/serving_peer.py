"""The usual home-made service: FastAPI, and ONNX Runtime's int8 without batching.

serving_peer.py MODEL.onnx TOKENIZER.json PORT THREADS
"""

import sys
from typing import Any

import numpy as np
import onnxruntime
import uvicorn
from fastapi import FastAPI
from tokenizers import Tokenizer

options = onnxruntime.SessionOptions()
options.intra_op_num_threads = int(sys.argv[4])
session = onnxruntime.InferenceSession(sys.argv[1], options)
tokenizer = Tokenizer.from_file(sys.argv[2])
head = np.random.default_rng(1).normal(size=(4096, 2)).astype(np.float32)  # any takes as long
app = FastAPI()


def predict(body: dict[str, str]) -> list[dict[str, Any]]:
    text = tokenizer.encode(body["inputs"])
    mean = session.run(None, {"ids": [text.ids], "mask": [text.attention_mask]})[0][0].mean(0)
    odds = np.exp(mean @ head[: len(mean)] / 10)
    return [{"label": str(i), "score": float(odd / odds.sum())} for i, odd in enumerate(odds)]


app.post("/predict")(predict)
uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[3]), log_level="error")
