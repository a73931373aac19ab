"""Measures Attune's speed and memory, against PyTorch where it can, and prints a Markdown table.

Run it through scripts/benchmark, on an idle machine.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import peer
import torch

MODELS = ("adv-attention-bilstm", "avbc")
Settings = dict[str, Any]
MR_SIZE: Settings = {"embedding_dim": 300, "hidden_dim": 128, "batch_size": 64}
PAPER_SIZE: Settings = {
    "embedding_dim": 256,
    "hidden_dim": 512,
    "batch_size": 256,
    "max_tokens": 100,
}


def report(work: str, figure: str, detail: str) -> None:
    print(f"| {work} | {figure} | {detail} |", flush=True)


def assignments(settings: Settings) -> list[str]:
    return [f"{key}={value}" for key, value in settings.items()]


def matmul_flops(model: str, size: Settings, batches: list[list[peer.Text]]) -> float:
    """Of the classifier's large products: two passes, each forward and twice backward."""
    width, hidden = size["embedding_dim"], size["hidden_dim"]
    texts = sum(len(batch) for batch in batches)
    tokens = sum(len(text["words"]) for batch in batches for text in batch)
    attention = hidden * (4 * hidden + width) if model == "avbc" else 4 * hidden * hidden
    recurrent = (tokens - texts) * 8 * hidden * hidden
    return 12 * (tokens * (8 * hidden * width + attention) + recurrent)


@dataclass
class Usage:
    seconds: float
    peak_mb: float
    resident_mb: list[float]  # ten times a second
    output: str


@dataclass
class Benchmark:
    build: Path
    data: Path
    scratch: Path
    threads: int
    device: str

    def tool(self, *arguments: object) -> dict[str, Any]:
        command = [self.build / "test-bin/step_benchmark", *map(str, arguments)]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)

    @cached_property
    def machine(self) -> dict[str, Any]:
        return self.tool("peak", self.threads)

    def steps(self, mode: str, file: Path, count: int, settings: Settings) -> dict[str, Any]:
        shared = {"threads": self.threads, "device": self.device, "bigrams": 0, "test_share": 0}
        return self.tool(mode, file, count, *assignments(shared | settings))

    def cli(self, *arguments: object, keep_output: bool = True) -> Usage:
        command = [self.build / "bin/attune-cli", *map(str, arguments), "--json"]
        command += ["--threads", str(self.threads), "--device", self.device]
        with tempfile.TemporaryFile("w+") as output:
            start = time.perf_counter()
            sink = output if keep_output else subprocess.DEVNULL
            process = subprocess.Popen(command, stdout=sink, stderr=subprocess.DEVNULL)
            resident, peak = [], 0.0
            while process.poll() is None:
                lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
                sizes = {
                    line[:5]: int(line.split()[1]) / 1024 for line in lines if line[:2] == "Vm"
                }
                resident.append(sizes.get("VmRSS", 0))
                peak = max(peak, sizes.get("VmHWM", 0))
                time.sleep(0.1)
            if process.returncode != 0:
                raise subprocess.CalledProcessError(process.returncode, command)
            output.seek(0)
            return Usage(time.perf_counter() - start, peak, resident, output.read())

    def train(self, name: str, file: Path, settings: Settings, *more: object) -> Usage:
        sets = [part for text in assignments(settings) for part in ("--set", text)]
        return self.cli("train", "--train", file, "--out", self.scratch / name, *sets, *more)

    def peer_for(self, model: str, size: Settings, run: dict[str, Any], **way: bool) -> peer.Peer:
        shape = peer.Shape(
            run["words"], run["classes"], size["embedding_dim"], size["hidden_dim"], **way
        )
        return peer.Peer(model, shape, self.device)

    def compare_training(
        self, work: str, model: str, file: Path, size: Settings, count: int
    ) -> None:
        settings = size | {"model": model}
        run = self.steps("train", file, count, settings | {"precision": "fp32"})
        batches = [peer.padded(batch, self.device) for batch in run["batches"]]
        ways = [{"packed": False, "sparse": True}]
        if count == 0:  # at the paper's size a packed step takes eight times as long
            ways += [{"packed": False, "sparse": False}, {"packed": True, "sparse": True}]
            ways.sort(
                key=lambda way: peer.seconds_of(
                    self.peer_for(model, size, run, **way).step, batches[:12]
                )
            )
        theirs = peer.seconds_of(self.peer_for(model, size, run, **ways[0]).step, batches)
        ours = run["seconds"]
        way = ", ".join(name for name, on in ways[0].items() if on) or "dense"
        report(
            f"{work}, `{model}`, fp32",
            f"{theirs / ours:.2f} times PyTorch",
            f"{ours:.2f} s against {theirs:.2f} s ({way})",
        )
        if self.device != "cpu":
            return
        flops = matmul_flops(model, size, run["batches"]) / ours
        peak = self.machine["flops"]
        report(
            "its share of the matmul peak",
            f"{flops / peak:.0%}",
            f"{flops / 1e9:.0f} of {peak / 1e9:.0f} GFLOP/s",
        )
        if (default := self.machine["precision"]) != "fp32":
            ours = self.steps("train", file, count, settings | {"precision": default})["seconds"]
            report(f"the same in {default}", f"{theirs / ours:.2f} times PyTorch", f"{ours:.2f} s")

    def mr(self) -> None:
        for model in MODELS:
            self.compare_training(
                "An adversarial epoch on mr", model, self.data / "mr/train.tsv", MR_SIZE, 0
            )

    def paper(self) -> None:
        self.compare_training(
            "Three steps at the paper's size",
            MODELS[0],
            self.data / "dbpedia14/train.tsv",
            PAPER_SIZE,
            3,
        )

    def adversarial(self) -> None:
        for model in MODELS:
            plain, both = (
                self.steps(
                    "train",
                    self.data / "mr/train.tsv",
                    60,
                    MR_SIZE | {"model": model, "perturbation": kind},
                )["seconds"]
                for kind in ("none", "adversarial")
            )
            report(
                f"An adversarial step against a plain one, `{model}`",
                f"{both / plain:.2f} times",
                f"{both / 0.06:.0f} ms against {plain / 0.06:.0f} ms",
            )

    def predict(self) -> None:
        for model in MODELS:
            run = self.steps("predict", self.data / "mr/train.tsv", 0, MR_SIZE | {"model": model})
            texts = sorted(
                (text for batch in run["batches"] for text in batch),
                key=lambda text: len(text["words"]),
            )
            network = self.peer_for(model, MR_SIZE, run, packed=False, sparse=True).eval()
            theirs = min(
                peer.seconds_of(
                    network.predict,
                    [
                        peer.padded(texts[i : i + size], self.device)
                        for i in range(0, len(texts), size)
                    ],
                )
                for size in (64, 256)
            )
            report(
                f"Batch prediction, `{model}`",
                f"{theirs / run['seconds']:.2f} times PyTorch",
                f"{run['seconds']:.2f} s against {theirs:.2f} s",
            )

    def imdb(self) -> None:
        usage = self.train(
            "imdb", self.data / "imdb/train.tsv.gz", {"epochs": 2, "patience": 0, "test_share": 0}
        )
        training = usage.resident_mb[-int(10 * json.loads(usage.output)["train_seconds"]) :]
        first, second = max(training[: len(training) // 2]), max(training[len(training) // 2 :])
        report(
            "imdb, 400 tokens, adversarial, two epochs",
            f"peak {usage.peak_mb:.0f} MB",
            f"{first:.0f} MB in the first epoch, {second:.0f} MB in the second",
        )

    def scaling(self) -> None:
        file = self.data / "dbpedia14/train.tsv"
        few, many = (
            self.train(f"rows{rows}", file, {"epochs": 1, "train_rows": rows, "batch_size": 64})
            for rows in (2800, 28000)
        )
        report(
            "Ten times the rows, a whole run of one epoch",
            f"{many.seconds / few.seconds:.1f} times the time, {many.peak_mb / few.peak_mb:.1f} times the memory",
            f"{many.seconds:.1f} s against {few.seconds:.1f} s",
        )

        # Sorted by length, the same texts make the same batches; only their words' rows differ.
        rows = [
            line.split("\t", 1)
            for line in (self.data / "mr/train.tsv").read_text().splitlines()[1:]
        ]
        runs = []
        for spellings, words in ((1, 12000), (100000, 120000)):
            file = self.scratch / f"words{spellings}.tsv"
            lines = (
                f"{label}\t"
                + " ".join(
                    f"{word}_{(row + 97 * i) % spellings}" for i, word in enumerate(text.split())
                )
                for row, (label, text) in enumerate(rows)
            )
            file.write_text("label\ttext\n" + "\n".join(lines))
            runs.append(
                self.steps(
                    "train", file, 130, MR_SIZE | {"tokenizer": "spaces", "max_vocabulary": words}
                )
            )
        report(
            f"{runs[1]['words'] / runs[0]['words']:.1f} times the vocabulary",
            f"{runs[1]['seconds'] / runs[0]['seconds']:.2f} times the step",
            f"{runs[1]['words']} words against {runs[0]['words']}",
        )

    def streaming(self) -> None:
        self.train(
            "small",
            self.data / "mr/train.tsv",
            {"epochs": 1, "hidden_dim": 16, "embedding_dim": 32},
        )
        peaks = []
        for count in (1000, 1000000):
            file = self.scratch / "lines.txt"
            file.write_text("".join(f"a fine film , number {i}\n" for i in range(count)))
            peaks.append(
                self.cli("predict", self.scratch / "small", file, keep_output=False).peak_mb
            )
        report(
            "`predict`, a million lines against a thousand",
            f"{peaks[1] / peaks[0]:.2f} times the memory",
            f"{peaks[1]:.0f} MB against {peaks[0]:.0f} MB",
        )

    def rounding(self) -> None:
        def accuracies(precision: str) -> list[float]:
            test = ("--test", self.data / "mr/test.tsv")
            runs = (
                self.train(
                    f"{precision}{seed}",
                    self.data / "mr/train.tsv",
                    {"precision": precision, "seed": seed},
                    *test,
                )
                for seed in (1, 2, 3)
            )
            return [100 * json.loads(run.output)["network"]["accuracy"] for run in runs]

        exact, rounded = accuracies("fp32"), accuracies("auto")
        spread = " against ".join(
            f"{statistics.mean(each):.2f} ± {statistics.stdev(each):.2f}"
            for each in (rounded, exact)
        )
        report(
            f"{self.machine['precision']} against fp32, the network on mr, 3 seeds",
            f"{statistics.mean(rounded) - statistics.mean(exact):+.2f} points",
            spread,
        )


PARTS: dict[str, Callable[[Benchmark], None]] = {
    part.__name__: part
    for part in (
        Benchmark.mr,
        Benchmark.paper,
        Benchmark.adversarial,
        Benchmark.predict,
        Benchmark.imdb,
        Benchmark.scaling,
        Benchmark.streaming,
        Benchmark.rounding,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with mr, dbpedia14 and imdb")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[2] / "build")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    print(f"PyTorch {torch.__version__}, {options.threads} threads, {options.device}\n")
    print("| Work | Result | From |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(
            options.build, options.data, Path(scratch), options.threads, options.device
        )
        for name in options.only:
            PARTS[name](benchmark)


if __name__ == "__main__":
    main()
