"""Prints fastText's test accuracy on the split of each given run, with bigrams, over 3 seeds.

The epochs and the rate are chosen on the run's validation rows. Needs Debian's fasttext.
"""

import argparse
import csv
import itertools
import re
import statistics
import subprocess
import tempfile
from pathlib import Path

TOKEN = re.compile(r"[a-z0-9']+|\S")  # words, and each Chinese character
EPOCHS = (5, 25)
RATES = (0.1, 0.3, 1.0)


def call(*command: object) -> str:
    return subprocess.run([*map(str, command)], check=True, capture_output=True, text=True).stdout


def write_parts(program: Path, run: Path, folder: Path) -> None:
    call(program, "export", run, "--out", folder, "--only", "split")
    lines: dict[str, list[str]] = {"train": [], "valid": [], "test": []}
    with open(folder / "split.csv", encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            tokens = TOKEN.findall(row["text"].replace("<br />", " ").lower())
            label = row["label"].replace(" ", "_")
            lines[row["part"]].append(f"__label__{label} {' '.join(tokens)}\n")
    for part, text in lines.items():
        (folder / part).write_text("".join(text), encoding="utf-8")


def accuracy(folder: Path, part: str, epochs: int, rate: float, seed: int) -> float:
    call(
        "fasttext", "supervised", "-input", folder / "train", "-output", folder / "model",
        "-wordNgrams", 2, "-dim", 16, "-bucket", 1000000, "-thread", 1,
        "-epoch", epochs, "-lr", rate, "-seed", seed,
    )  # fmt: skip
    answers = call("fasttext", "predict", folder / "model.bin", folder / part).split()
    with open(folder / part, encoding="utf-8") as file:
        labels = [line.split()[0] for line in file]
    return 100 * statistics.mean(a == b for a, b in zip(answers, labels, strict=True))


def measure(program: Path, run: Path) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_parts(program, run, folder)
        epochs, rate = max(
            itertools.product(EPOCHS, RATES), key=lambda way: accuracy(folder, "valid", *way, 1)
        )
        scores = [accuracy(folder, "test", epochs, rate, seed) for seed in (1, 2, 3)]
    spread = f"{statistics.mean(scores):.1f} ± {statistics.stdev(scores):.1f}"
    return f"{run.name}: {spread} ({epochs} epochs, rate {rate})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=Path, nargs="+", help="folders of finished runs")
    parser.add_argument(
        "--program", type=Path, default=Path(__file__).parents[2] / "build/bin/attune-cli"
    )
    options = parser.parse_args()
    for run in options.runs:
        print(measure(options.program, run), flush=True)


if __name__ == "__main__":
    main()
