"""The peers of Attune's encoders: transformers on PyTorch, and ONNX Runtime."""

import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

ONNX_VERSION = onnxruntime.__version__
BATCH_TEXTS = 32
Ids = list[int]


def ids_of(name: str, texts: Sequence[str]) -> list[Ids]:
    return list(AutoTokenizer.from_pretrained(name)(list(texts))["input_ids"])


def by_length(texts: Sequence[Ids]) -> list[list[int]]:
    order = sorted(range(len(texts)), key=lambda i: len(texts[i]))
    return [order[i : i + BATCH_TEXTS] for i in range(0, len(order), BATCH_TEXTS)]


def padded(texts: Sequence[Ids], padding: int = 0) -> tuple[Any, Any]:
    """The ids and the mask, each [texts, longest]."""
    longest = max(map(len, texts))
    ids = torch.tensor([text + [padding] * (longest - len(text)) for text in texts])
    return ids, (torch.arange(longest) < torch.tensor([[len(text)] for text in texts])).long()


def mean_states(folder: Path, texts: Sequence[Ids]) -> Any:
    model = AutoModel.from_pretrained(folder).float().eval()
    with torch.no_grad():
        return torch.cat([model(torch.tensor([ids]))[0].mean(1) for ids in texts])


def export_int8(folder: Path, scratch: Path) -> Path:
    class LastStates(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = AutoModel.from_pretrained(folder, attn_implementation="eager").eval()

        def forward(self, ids: Any, mask: Any) -> Any:
            return self.model(input_ids=ids, attention_mask=mask)[0]

    exact, rounded = scratch / "fp32.onnx", scratch / "int8.onnx"
    torch.onnx.export(
        LastStates().eval(),
        padded([[101, 500, 600, 102], [101, 102]]),
        exact,
        input_names=["ids", "mask"],
        dynamic_axes={name: {0: "texts", 1: "pieces"} for name in ("ids", "mask")},
        opset_version=17,
        dynamo=False,
    )
    quantize_dynamic(
        exact, rounded, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
    )
    return rounded


def onnx_seconds(model: Path, texts: Sequence[Ids], threads: int) -> float:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(model, options)
    batches = [padded([texts[i] for i in batch]) for batch in by_length(texts)]
    start = time.perf_counter()
    for ids, mask in batches:
        session.run(None, {"ids": ids.numpy(), "mask": mask.numpy()})
    return time.perf_counter() - start


def seconds_of_steps(loss_of: Callable[[Any], Any], weights: Any, batches: Sequence[Any]) -> float:
    optimizer = torch.optim.AdamW(weights, 4e-5, fused=True)

    def step(batch: Any) -> None:
        loss_of(batch).backward()
        optimizer.step()
        optimizer.zero_grad()

    step(batches[0])
    start = time.perf_counter()
    for batch in batches:
        step(batch)
    return time.perf_counter() - start


def fine_tuning_seconds(name: str, texts: Sequence[str], epochs: int, every: int) -> float:
    """Times every `every`th of an epoch's batches, grouped by length, and scales that up."""
    ids = ids_of(name, texts)
    model = AutoModelForSequenceClassification.from_pretrained(name, num_labels=2).train()
    batches = [padded([ids[i] for i in batch]) for batch in by_length(ids)]
    timed = batches[every // 2 :: every]
    random.Random(1).shuffle(timed)

    def loss_of(batch: Any) -> Any:
        return model(*batch, labels=batch[0][:, 1] % 2).loss

    return seconds_of_steps(loss_of, model.parameters(), timed) * epochs * len(batches) / len(timed)


def whole_steps_seconds(folder: Path, batches: Sequence[Sequence[Ids]]) -> float:
    """The usual fine-tuning, with dropout."""
    model = AutoModelForSequenceClassification.from_pretrained(folder, num_labels=2).train()

    def loss_of(batch: Any) -> Any:
        return model(*batch, labels=batch[0][:, 1] % 2).loss

    return seconds_of_steps(loss_of, model.parameters(), [padded(batch) for batch in batches])


def tuned_steps_seconds(folder: Path, batches: Sequence[Sequence[Ids]], layers: int) -> float:
    """The top layers and a linear head, on the states below them, with no dropout."""
    model = AutoModel.from_pretrained(folder).eval()
    top = model.encoder.layer[-layers:]
    head = torch.nn.Linear(model.config.hidden_size, 2)
    inputs = []
    for batch in batches:
        ids, mask = padded(batch)
        inputs.append((torch.randn(*ids.shape, model.config.hidden_size), mask, ids[:, 1] % 2))

    def loss_of(batch: Any) -> Any:
        states, mask, labels = batch
        for layer in top:
            output = layer(states, attention_mask=mask.float().log()[:, None, None])
            states = output[0] if isinstance(output, tuple) else output
        mean = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        return torch.nn.functional.cross_entropy(head(mean), labels)

    return seconds_of_steps(loss_of, [*top.parameters(), *head.parameters()], inputs)
