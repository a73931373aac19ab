"""Prints fastText's test accuracy on the split of each given run, with bigrams, over 3 seeds.

The epochs and the rate are chosen on the run's validation rows. Needs Debian's fasttext.
"""

import itertools
import statistics
import tempfile
from pathlib import Path

from run_split import Split, call, measure_runs

EPOCHS = (5, 25)
RATES = (0.1, 0.3, 1.0)


def write_parts(split: Split, folder: Path) -> None:
    for part, rows in split.items():
        lines = (f"__label__{row.label.replace(' ', '_')} {row.tokens}\n" for row in rows)
        (folder / part).write_text("".join(lines), encoding="utf-8")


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


def measure(split: Split) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_parts(split, folder)
        epochs, rate = max(
            itertools.product(EPOCHS, RATES), key=lambda way: accuracy(folder, "valid", *way, 1)
        )
        scores = [accuracy(folder, "test", epochs, rate, seed) for seed in (1, 2, 3)]
    spread = f"{statistics.mean(scores):.1f} ± {statistics.stdev(scores):.1f}"
    return f"{spread} ({epochs} epochs, rate {rate})"


if __name__ == "__main__":
    measure_runs(__doc__, measure)
