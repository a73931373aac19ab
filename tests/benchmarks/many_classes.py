"""Compares the model `linear` with scikit-learn's LinearSVC, in accuracy and in time.

Both learn from the same training rows, on one thread. The times are of fitting, with the counting
of grams. Needs Debian's python3-sklearn.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

from run_split import call, read_split
from sklearn_peer import accuracy, tfidf_svm


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, nargs="+", help="folders with train.tsv and test.tsv")
    parser.add_argument(
        "--program", type=Path, default=Path(__file__).parents[2] / "build/bin/attune-cli"
    )
    options = parser.parse_args()
    for data in options.sets:
        with tempfile.TemporaryDirectory() as folder:
            run = Path(folder, "run")
            files = ("--train", data / "train.tsv", "--test", data / "test.tsv", "--out", run)
            settings = ("--model", "linear", "--threads", 1, "--json")
            ours = json.loads(call(options.program, "train", *files, *settings))
            split = read_split(options.program, run)
        start = time.perf_counter()
        theirs = accuracy(tfidf_svm, split["train"], split["test"], 1.0)
        seconds = time.perf_counter() - start
        print(
            f"{data.name}: {100 * ours['test']['accuracy']:.1f} against LinearSVC's {theirs:.1f},"
            f" in {ours['train_seconds'] / seconds:.2f} of its time ({seconds:.1f} s)"
        )


if __name__ == "__main__":
    main()
