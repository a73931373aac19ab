"""What the peers share: a finished run's own split, as plain tokens."""

import argparse
import csv
import re
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

TOKEN = re.compile(r"[a-z0-9']+|\S")  # words, and each Chinese character


class Row(NamedTuple):
    label: str
    tokens: str  # with spaces between them


Split = dict[str, list[Row]]


def call(*command: object) -> str:
    return subprocess.run([*map(str, command)], check=True, capture_output=True, text=True).stdout


def read_split(program: Path, run: Path) -> Split:
    split: Split = {"train": [], "valid": [], "test": []}
    with tempfile.TemporaryDirectory() as folder:
        call(program, "export", run, "--out", folder, "--only", "split")
        with open(Path(folder, "split.csv"), encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                tokens = TOKEN.findall(row["text"].replace("<br />", " ").lower())
                split[row["part"]].append(Row(row["label"], " ".join(tokens)))
    return split


def measure_runs(description: str | None, measure: Callable[[Split], str]) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("runs", type=Path, nargs="+", help="folders of finished runs")
    parser.add_argument(
        "--program", type=Path, default=Path(__file__).parents[2] / "build/bin/attune-cli"
    )
    options = parser.parse_args()
    for run in options.runs:
        print(f"{run.name}: {measure(read_split(options.program, run))}", flush=True)
