"""Checks and times Attune's pretrained encoders beside their peers, and prints a Markdown table.

Run it through `scripts/benchmark encoders`, on an idle machine. It downloads the encoders.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import encoder_peers as peers
import torch

E5 = "intfloat/e5-small-v2"
E5_BASE = "intfloat/e5-base-v2"
CHINESE_BERT = "google-bert/bert-base-chinese"
OTHERS = (
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "distilbert/distilbert-base-uncased",
    "FacebookAI/xlm-roberta-base",
)
AWKWARD = (
    "Café naïve Ångström İstanbul ÉCOLE straße",
    "so good 😀👍🏽 👨‍👩‍👧 ❤️",
    "ＡＢＣ１２３，全角！（括号）　ｶﾀｶﾅ ﬁne ①½",
    "x" * 150 + " pneumonoultramicroscopicsilicovolcanoconiosis",
    "don't  e-mail me@x.org $3.50… “quoted” — \u200bzero\u00a0width",
    "iPhone手机𠮷野家 한국어 العربية हिन्दी ไทย",
)


def report(work: str, figure: str, detail: str) -> None:
    print(f"| {work} | {figure} | {detail} |", flush=True)


def prefix_of(name: str) -> str:
    return "query: " if name == E5 else ""


@dataclass
class EncoderBenchmark:
    build: Path
    data: Path
    scratch: Path
    threads: int
    release: Path | None

    def cli(self, *arguments: object, lines: Sequence[str] = ()) -> str:
        command = [str(part) for part in (self.build / "bin/attune-cli", *arguments)]
        text = "".join(line + "\n" for line in lines)
        return subprocess.run(
            command, input=text, check=True, capture_output=True, text=True
        ).stdout

    def folder(self, name: str) -> Path:
        return Path(json.loads(self.cli("encoders", "get", name, "--json"))["folder"])

    def texts(self, name: str, count: int) -> list[str]:
        lines = (self.data / name / "train.tsv").read_text().split("\n")[1 : count + 1]
        return [line.split("\t")[1] for line in lines]

    def encoded(self, name: str, texts: Sequence[str], precision: str) -> tuple[Any, Any, float]:
        """The ids, the vectors and the seconds."""
        options = ("--encoder", name, "--set", f"precision={precision}", "--threads", self.threads)
        file = self.file_of(texts)

        start = time.perf_counter()
        output = self.cli("encode", file, *options, "--json")
        seconds = time.perf_counter() - start
        rows = [json.loads(line) for line in output.splitlines()]
        return [row["ids"] for row in rows], torch.tensor([row["vector"] for row in rows]), seconds

    def oracle(self) -> None:
        texts = [*AWKWARD, *self.texts("mr", 150), *self.texts("nlpcc2014-emotion", 150)]
        for name in (E5, CHINESE_BERT, *OTHERS):
            folder = self.folder(name)
            expected = peers.ids_of(name, [prefix_of(name) + text for text in texts])
            ids, rounded, _ = self.encoded(name, texts, "int8")
            same = sum(ours == theirs for ours, theirs in zip(ids, expected, strict=True))
            exact = self.encoded(name, texts[::6], "fp32")[1]
            error = (exact - peers.mean_states(folder, ids[::6])).abs().max()
            cosine = torch.cosine_similarity(exact, rounded[::6]).mean()
            report(
                f"{name} against transformers",
                f"{same} of {len(texts)} texts have the same ids",
                f"fp32 differs by {error:.0e} at most; int8's mean cosine is {cosine:.4f}",
            )

    def encode(self) -> None:
        works = ((E5, "mr", 3000), (E5_BASE, "mr", 1000), (CHINESE_BERT, "nlpcc2014-emotion", 1000))
        for name, data, count in works:
            texts, folder = self.texts(data, count), self.folder(name)
            ids, _, whole = self.encoded(name, texts, "int8")
            ours = whole - self.encoded(name, texts[:1], "int8")[2]  # loading counts for neither
            theirs = peers.onnx_seconds(peers.export_int8(folder, self.scratch), ids, self.threads)
            report(
                f"Encode {count:,} texts of {data} with {name}",
                f"{theirs / ours:.2f} times ONNX Runtime's int8",
                f"{ours:.1f} s against {theirs:.1f} s",
            )

    def timed_run(self, name: str, *settings: str) -> tuple[dict[str, Any], float, float]:
        """On 3,000 rows of mr: the result, the seconds to the first step, and those in all."""
        run = self.scratch / name
        command = [self.build / "bin/attune-cli", "train", "--train", self.data / "mr/train.tsv"]
        command += ["--test", self.data / "mr/test.tsv", "--out", run, "--encoder", self.folder(E5)]
        command += ["--json", *(f"--set={one}" for one in ("train_rows=3000", *settings))]
        environment = os.environ | {"XDG_CACHE_HOME": str(self.scratch / "cache")}
        start = time.perf_counter()
        with subprocess.Popen(
            [*map(str, command), "--threads", str(self.threads)],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as process:
            log = run / "events.jsonl"
            while process.poll() is None and not (log.exists() and "clean" in log.read_text()):
                time.sleep(0.02)
            first_step = time.perf_counter() - start
            return json.loads(process.communicate()[0]), first_step, time.perf_counter() - start

    def run(self) -> None:
        result, _, cold = self.timed_run("cold")
        first_step = self.timed_run("warm", "epochs=1")[1]
        bert = str(self.folder("google-bert/bert-base-uncased"))
        theirs = peers.fine_tuning_seconds(bert, self.texts("mr", 2700), epochs=2, every=7)
        report(
            f"A default run on 3,000 rows of mr, which scores {result['test']['accuracy']:.1%}",
            f"{cold / theirs:.3f} of the time of fine-tuning BERT",
            f"{cold:.1f} s against {theirs:.0f} s",
        )
        report("Its first step, cached", f"{first_step / cold:.3f} of that", f"{first_step:.2f} s")

    def int8(self) -> None:
        def accuracies(precision: str) -> list[float]:
            runs = (
                self.timed_run(f"{precision}{seed}", f"precision={precision}", f"seed={seed}")
                for seed in (1, 2, 3)
            )
            return [100 * run[0]["test"]["accuracy"] for run in runs]

        rounded, exact = accuracies("int8"), accuracies("fp32")
        report(
            "int8 against fp32 on mr, 3 seeds",
            f"{statistics.mean(rounded) - statistics.mean(exact):+.2f} points",
            " against ".join(
                f"{statistics.mean(each):.2f} ± {statistics.stdev(each):.2f}"
                for each in (rounded, exact)
            ),
        )

    def compare_steps(
        self, work: str, peer: Callable[[Path, list[list[peers.Ids]]], float], *settings: str
    ) -> None:
        folder, steps = self.folder(E5), 16
        command = [self.build / "test-bin/step_benchmark", "train", self.data / "mr/train.tsv"]
        command += [str(steps), f"encoder={folder}", "perturbation=none", *settings]
        command += ["train_rows=1200", "test_share=0", f"threads={self.threads}"]
        run = json.loads(
            subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout
        )
        batches = [[text["pieces"] for text in batch] for batch in run["batches"]]
        ours, theirs = run["seconds"], peer(folder, batches)
        report(
            work,
            f"{theirs / ours:.2f} times PyTorch",
            f"{1000 * ours / steps:.0f} ms against {1000 * theirs / steps:.0f} ms",
        )

    def tuned(self) -> None:
        self.compare_steps(
            "A step with four tuned layers",
            partial(peers.tuned_steps_seconds, layers=4),
            *("model=pooled", "tuned_layers=4"),
        )
        self.compare_steps(
            "A step of `fine-tune`",
            peers.whole_steps_seconds,
            *("model=first-piece", "fine_tune=true", "dropout=0.1"),
        )

    def cold(self, *arguments: object, program: Path | None = None) -> tuple[float, float, str]:
        """The seconds, the peak megabytes and the output of a command, with no states cached."""
        command = [program or self.build / "bin/attune-cli", *arguments]
        command += [] if arguments[0] == "label" else ["--threads", self.threads]
        with tempfile.TemporaryDirectory() as cache:
            peak = Path(cache) / "peak"
            start = time.perf_counter()
            output = subprocess.run(
                [*map(str, ("/usr/bin/time", "-f%M", "-o", peak, *command)), "--json"],
                env=os.environ | {"XDG_CACHE_HOME": cache},
                check=True,
                capture_output=True,
                text=True,
            ).stdout
            return time.perf_counter() - start, int(peak.read_text()) / 1024, output

    def file_of(self, texts: Sequence[str]) -> Path:
        file = self.scratch / f"{len(texts)}.jsonl"
        file.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        return file

    def chinese(self) -> None:
        """Against an earlier release, which --release names."""
        if self.release is None:
            return
        folder, train = self.folder(CHINESE_BERT), self.data / "nlpcc2014-emotion/train.tsv"
        posts = [text[:30] for text in self.texts("nlpcc2014-emotion", 300) if len(text) >= 30]
        runs: list[float] = []
        heatmaps: list[float] = []
        for program in (None, self.release):
            run = self.scratch / f"chinese{len(runs)}"
            rows = ("--train", train, "--set", "train_rows=3000", "--set", "test_share=0")
            runs.append(
                self.cold("train", *rows, "--encoder", folder, "--out", run, program=program)[0]
            )
            many, one = (
                self.cold("predict", run, self.file_of(posts[:count]), "--explain", program=program)
                for count in (21, 1)
            )
            heatmaps.append((many[0] - one[0]) / 20)
        for work, (ours, theirs) in (
            ("A default run on 3,000 rows of nlpcc2014-emotion", runs),
            ("All rows of a 30-character heatmap", heatmaps),
        ):
            report(
                work,
                f"{ours / theirs:.2f} of the release's time",
                f"{ours:.2f} s against {theirs:.2f} s",
            )

    def growth(self) -> None:
        encoder = ("--encoder", self.folder(E5))

        def usages(rows: int) -> dict[str, tuple[float, float, str]]:
            file, run = self.file_of(self.texts("mr", rows)), self.scratch / f"rows{rows}"
            train = ("--train", self.data / "mr/train.tsv", "--set", f"train_rows={rows}")
            project = self.scratch / f"project{rows}"
            self.cli("label", "new", project, file, "--classes", "good,bad", *encoder)
            return {
                "training": self.cold(
                    "train", *train, "--set=test_share=0", *encoder, "--out", run
                ),
                "`predict`": self.cold("predict", self.scratch / "rows900", file),
                "a project's first rows to label": self.cold("label", "next", project),
            }

        few, many = usages(900), usages(9000)
        for work, (seconds, megabytes, _) in few.items():
            report(
                f"Ten times the rows with an encoder, {work}",
                f"{many[work][0] / seconds:.1f} times the time",
                f"{many[work][0]:.1f} s against {seconds:.1f} s; "
                f"{many[work][1]:.0f} MB against {megabytes:.0f} MB",
            )


PARTS: dict[str, Callable[[EncoderBenchmark], None]] = {
    part.__name__: part
    for part in (
        EncoderBenchmark.oracle,
        EncoderBenchmark.encode,
        EncoderBenchmark.run,
        EncoderBenchmark.int8,
        EncoderBenchmark.tuned,
        EncoderBenchmark.chinese,
        EncoderBenchmark.growth,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with mr and nlpcc2014-emotion")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[2] / "build")
    parser.add_argument("--release", type=Path, help="the attune-cli of an earlier release")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    print(f"PyTorch {torch.__version__}, ONNX Runtime {peers.ONNX_VERSION}\n")
    print("| Work | Result | From |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = EncoderBenchmark(
            options.build, options.data, Path(scratch), options.threads, options.release
        )
        for name in options.only:
            PARTS[name](benchmark)


if __name__ == "__main__":
    main()
