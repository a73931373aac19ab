"""Measures several labels for a text, and the answer "none of these", and prints Markdown rows.

Every macro-F1 and micro-F1 is checked against scikit-learn's, on the model's own predictions.
"""

import argparse
import csv
import json
import random
import statistics
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sklearn.metrics import f1_score

SEEDS = (1, 2, 3)


def spread(values: Sequence[float]) -> str:
    return f"{100 * statistics.mean(values):.1f} ± {100 * statistics.stdev(values):.1f}"


@dataclass
class LabelBenchmark:
    program: Path
    data: Path
    scratch: Path
    options: list[str]

    def call(self, *arguments: object) -> str:
        command = [str(part) for part in (self.program, *arguments)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def train(self, name: str, *arguments: object) -> Any:
        run = self.scratch / name
        return json.loads(self.call("train", "--json", "--out", run, *arguments, *self.options))

    def check_scores(self, result: Any) -> None:
        self.call("export", result["run"], "--only", "predictions", "--out", self.scratch / "out")
        with next((self.scratch / "out").glob("*.csv")).open(encoding="utf-8-sig") as file:
            rows = list(csv.DictReader(file))
        scores = result["test"]
        truth, given = (
            [[name in row[column].split("; ") for name in scores["classes"]] for row in rows]
            for column in ("label", "predicted")
        )
        for average in ("macro", "micro"):
            if abs(f1_score(truth, given, average=average) - scores[f"{average}_f1"]) > 1e-9:
                raise SystemExit(f"{result['run']}: {average}-F1 differs from scikit-learn's")

    def several(self, name: str) -> None:
        files = [next((self.data / name).glob(f"{part}.*")) for part in ("train", "test")]
        results = [
            self.train(f"{name}{seed}", "--train", files[0], "--test", files[1], "--seed", seed)
            for seed in SEEDS
        ]
        self.check_scores(results[0])
        cells = [
            spread([result[part][measure] for result in results])
            for part, measure in (
                ("baseline", "macro_f1"),
                ("network", "macro_f1"),
                ("test", "macro_f1"),
                ("test", "micro_f1"),
                ("test", "accuracy"),
            )
        ]
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)

    def none_of_these(self, pairs: int) -> None:
        """Leaves two classes of dbpedia14 out of training."""
        train, test = (
            (self.data / f"dbpedia14/{part}.tsv").read_text().split("\n")[: rows + 1]
            for part, rows in (("train", 3000), ("test", 1250))
        )
        (self.scratch / "train.tsv").write_text("\n".join(train))
        (self.scratch / "test.tsv").write_text("\n".join(test))
        classes = sorted({line.split("\t")[0] for line in train[1:]})
        random.Random(1).shuffle(classes)
        caught, refused = [], []
        for pair in range(pairs):
            left_out = ",".join(classes[2 * pair : 2 * pair + 2])
            rows = ("--train", self.scratch / "train.tsv", "--set", "test_share=0")
            run = self.train(f"pair{pair}", *rows, "--class", f"{left_out}=")["run"]
            # A class map of its own sets aside the model's, which would drop the two classes.
            flags = ("--none-of-these", "--json", "--class", f"{classes[0]}={classes[0]}")
            scores = json.loads(self.call("eval", run, self.scratch / "test.tsv", *flags))
            none = scores["per_class"]["(none)"]
            caught.append(none["recall"])
            refused.append(none["wrongly_given"] / (scores["rows"] - none["rows"]))
            print(f"| {left_out} | {caught[-1]:.1%} | {refused[-1]:.1%} |", flush=True)
        print(f"| Mean | {spread(caught)} | {spread(refused)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("data", type=Path, help="the folder that holds the sets")
    parser.add_argument("--sets", nargs="*", default=["brighter-en", "brighter-zh"])
    parser.add_argument("--pairs", type=int, default=7, choices=(0, *range(2, 8)))
    parser.add_argument(
        "--program", type=Path, default=Path(__file__).parents[2] / "build/bin/attune-cli"
    )
    chosen, for_training = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = LabelBenchmark(chosen.program, chosen.data, Path(scratch), for_training)
        for name in chosen.sets:
            benchmark.several(name)
        if chosen.pairs > 0:
            benchmark.none_of_these(chosen.pairs)


if __name__ == "__main__":
    main()
