"""Prints the test accuracy of a TF-IDF SVM and of NBSVM on the split of each given run.

Both read 1- and 2-grams. Each has its C chosen on the validation rows, and is then fitted on the
training and validation rows together. Needs Debian's python3-sklearn.
"""

from collections.abc import Callable

import numpy as np
from run_split import Row, Split, measure_runs
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.svm import LinearSVC

GRAMS = {"token_pattern": r"\S+", "ngram_range": (1, 2)}
COSTS = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0)

Model = Callable[[list[Row], list[Row], float], np.ndarray]


def texts(rows: list[Row]) -> list[str]:
    return [row.tokens for row in rows]


def labels(rows: list[Row]) -> np.ndarray:
    return np.array([row.label for row in rows])


def tfidf_svm(train: list[Row], scored: list[Row], cost: float) -> np.ndarray:
    grams = TfidfVectorizer(sublinear_tf=True, **GRAMS)
    svm = LinearSVC(C=cost, random_state=1).fit(grams.fit_transform(texts(train)), labels(train))
    return svm.predict(grams.transform(texts(scored)))


def nbsvm(train: list[Row], scored: list[Row], cost: float) -> np.ndarray:
    grams = CountVectorizer(binary=True, **GRAMS)
    known, asked = grams.fit_transform(texts(train)), grams.transform(texts(scored))
    classes = np.unique(labels(train))
    margins = []
    for name in classes:
        inside = labels(train) == name
        own, others = (1 + known[rows].sum(0).A1 for rows in (inside, ~inside))
        ratio = np.log(own / own.sum()) - np.log(others / others.sum())
        svm = LinearSVC(C=cost, random_state=1).fit(known.multiply(ratio), inside)
        margins.append(svm.decision_function(asked.multiply(ratio)))
    return classes[np.argmax(margins, axis=0)]


def accuracy(model: Model, train: list[Row], scored: list[Row], cost: float) -> float:
    return 100 * float(np.mean(model(train, scored, cost) == labels(scored)))


def tuned_accuracy(model: Model, split: Split) -> str:
    cost = max(COSTS, key=lambda cost: accuracy(model, split["train"], split["valid"], cost))
    return f"{accuracy(model, split['train'] + split['valid'], split['test'], cost):.1f} (C {cost})"


def measure(split: Split) -> str:
    return f"SVM {tuned_accuracy(tfidf_svm, split)}, NBSVM {tuned_accuracy(nbsvm, split)}"


if __name__ == "__main__":
    measure_runs(__doc__, measure)
