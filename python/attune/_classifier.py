from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from ._errors import InputError
from ._explanation import Explanation, Explanations
from ._fitting import FitWatcher, Step, check_keyword, key_of, keyword_of, progress_bar, spelt
from ._private_files import ModelFile, PrivateFolder
from ._rows import labels_of, names_of, texts_of, typed_classes, write_rows
from ._worker import ask, fresh_worker

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

    from ._keywords import Keywords

StrPath = str | os.PathLike[str]

_FILE_KEYWORDS = ("vectors", "dictionary", "stopwords", "pretrained")
# A loaded model's clone trains on this computer, on all the rows that it is given, and splits and
# reads them in today's way.
_NOT_INHERITED = {
    *("device", "precision", "threads", "until_stopped", "control", "edition"),
    *("test_share", "train_rows", "folds", "fold", "valid", "test", "unlabelled"),
}
_ASIDE = "_setting_"  # starts the attribute of a setting, such as score, that would hide a method


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A scikit-learn estimator on texts.

    The keywords are Attune's settings, such as model="avbc", encoder="auto" or epochs=5. Write
    lambda_ for lambda, and lr_classifier for lr.classifier. One that is left out or None takes its
    default for the model and the data. Besides, `preset` names a paper's settings; `vectors`,
    `dictionary`, `stopwords` and `pretrained` name files; and `progress` turns the bar on or off.
    """

    def __init__(self, **settings: Unpack[Keywords]) -> None:
        self.set_params(**{"model": None, "encoder": None, **settings})

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        named = {name.removeprefix(_ASIDE): value for name, value in vars(self).items()}
        return {
            name: value
            for name, value in named.items()
            if name == "lambda_" or not (name.startswith("_") or name.endswith("_"))
        }

    def set_params(self, **params: Any) -> Self:
        """Refuses an unknown keyword. As with any estimator, it is `fit` that checks the values."""
        for key in params:
            check_keyword(key)
        for key, value in params.items():
            name = keyword_of(key)
            setattr(self, _ASIDE + name if hasattr(type(self), name) else name, value)
        return self

    def __repr__(self, N_CHAR_MAX: int = 700) -> str:
        given = (
            f"{key}={value!r}" for key, value in self.get_params().items() if value is not None
        )
        return f"Classifier({', '.join(given)})"

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "_file")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.one_d_array = True
        tags.input_tags.two_d_array = False
        tags.classifier_tags.multi_label = True
        return tags

    def fit(
        self,
        X: Iterable[str],
        y: Iterable[Any],
        *,
        validation: tuple[Iterable[str], Iterable[Any]] | None = None,
        unlabelled: Iterable[str] | None = None,
        groups: Iterable[Any] | None = None,
        callback: Callable[[Step], object] | None = None,
        run: StrPath | bool = False,
    ) -> Self:
        """Learns from the texts X.

        y has a label for each text or, for several labels, a list for each or a 0/1 matrix. Without
        `validation`, a tenth of the rows is set aside, and rows with equal `groups` stay together.
        `callback` is called after each step. `run` writes an ordinary run into that new folder or,
        if it is True, into the workspace.
        """
        texts, labels = texts_of(X), labels_of(y)
        settings = {key: value for key, value in self.get_params().items() if value is not None}
        shown = settings.pop("progress", None)
        files = {
            key: os.path.abspath(settings.pop(key)) for key in _FILE_KEYWORDS if key in settings
        }
        file = ModelFile()
        with ExitStack() as stack:
            rows = PrivateFolder()
            stack.callback(rows.remove)
            folder = rows.path
            worker = stack.enter_context(fresh_worker())
            bar = stack.enter_context(progress_bar(shown))
            files["train"] = write_rows(folder / "python.jsonl", texts, labels, groups)
            if validation is not None:
                scored = texts_of(validation[0]), labels_of(validation[1])
                files["valid"] = write_rows(folder / "validation.jsonl", *scored)
            if unlabelled is not None:
                files["unlabelled"] = write_rows(folder / "texts.jsonl", texts_of(unlabelled), None)
            watcher = FitWatcher(worker, bar, callback)
            request = {
                "do": "fit",
                "files": files,
                "classes": [str(name) for name in labels.classes],
                "several": labels.several,
                "grouped": groups is not None,
                "preset": settings.pop("preset", ""),
                "settings": {key_of(key): spelt(value) for key, value in settings.items()},
                "callback": callback is not None,
                "run": os.path.abspath(run) if run and run is not True else bool(run),
                "model": str(file.path),
            }
            result = worker.ask(request, watcher)
        self._take(file, labels.classes, result["columns"], result["settings"], labels.several)
        self._as_flags = labels.as_flags
        self.history_ = watcher.history
        self.validation_: dict[str, Any] = result["validation"]
        self.run_ = Path(result["run"]) if result["run"] else None
        return self

    def _take(
        self,
        file: ModelFile,
        classes: NDArray[Any],
        columns: list[int],
        settings: dict[str, Any],
        several: bool,
    ) -> None:
        file.hold()
        self._file = file
        self._columns = columns  # for each of the model's own classes, its place in classes_
        self._several = several
        self._as_flags = False
        self.classes_ = classes
        self.settings_ = {keyword_of(key): value for key, value in settings.items()}

    def _answers(
        self, job: str, texts: list[str], timeout: float | None = None
    ) -> list[dict[str, Any]]:
        check_is_fitted(self)
        threads = int(getattr(self, "threads", None) or 0)
        request = {"do": job, "model": str(self._file.path), "texts": texts, "threads": threads}
        with progress_bar(getattr(self, "progress", None), delay=1) as bar:
            return list(
                ask(request, lambda news: bar.update(round(100 * news["share"]) - bar.n), timeout)
            )

    def _probabilities(self, answers: list[dict[str, Any]]) -> NDArray[np.float64]:
        table = np.zeros((len(answers), len(self.classes_)))
        for row, answer in zip(table, answers, strict=True):
            row[self._columns] = answer["probabilities"]
        return table if self._several else table / table.sum(axis=1, keepdims=True)

    def _label(self, answer: dict[str, Any]) -> Any:
        given = self.classes_[sorted(self._columns[label] for label in answer["labels"])].tolist()
        return given if self._several else next(iter(given), None)

    def _flags(self, rows: Iterable[Iterable[Any]]) -> NDArray[np.int_]:
        flags = [np.isin(self.classes_, list(row)) for row in rows]
        return np.array(flags, dtype=int).reshape(-1, len(self.classes_))

    def predict_proba(
        self, X: Iterable[str], *, timeout: float | None = None
    ) -> NDArray[np.float64]:
        """A row for each text, and a column for each of `classes_`.

        A blank text favours no class: its row is even or, with several labels, all 0.
        """
        return self._probabilities(self._answers("predict", texts_of(X), timeout))

    def predict(self, X: Iterable[str], *, timeout: float | None = None) -> NDArray[Any]:
        """The model's decisions, in the form that y had. "None of these" is None.

        A blank text gets no label. After `timeout` seconds, this and its like raise `Timeout`.
        """
        labels = [self._label(answer) for answer in self._answers("predict", texts_of(X), timeout)]
        if self._as_flags:
            return self._flags(labels)
        if self._several or None in labels:
            return np.fromiter(labels, dtype=object, count=len(labels))
        return np.array(labels, dtype=self.classes_.dtype)

    def needs_review(self, X: Iterable[str], *, timeout: float | None = None) -> NDArray[np.bool_]:
        """Whether a person should check each answer, by `precision_goal` if that is set."""
        answers = self._answers("predict", texts_of(X), timeout)
        return np.array([answer["needs_review"] for answer in answers], dtype=bool)

    def score(self, X: Iterable[str], y: Iterable[Any], sample_weight: Any = None) -> float:
        """The share of the labelled texts whose whole answer is right. Blank ones do not count."""
        texts, truth = texts_of(X), labels_of(y)
        answers = self._answers("predict", texts)
        if len(truth.rows) != len(texts):
            raise InputError(f"There are {len(texts)} texts, but {len(truth.rows)} labels.")
        if truth.as_flags and not hasattr(y, "columns") and self.classes_.dtype.kind != "i":
            if not self._as_flags or len(truth.classes) != len(self.classes_):
                raise InputError(f"Name the columns of y by the labels {self.classes_.tolist()}.")
            truth.rows = [self.classes_[row].tolist() for row in truth.rows]
        pairs = list(zip(truth.rows, answers, strict=True))
        counted = np.array([row is not None and not answer["blank"] for row, answer in pairs])
        if not counted.any():
            raise InputError("There is nothing to score: no row has both a text and a label.")
        right = np.array([names_of(row) == names_of(self._label(answer)) for row, answer in pairs])
        weights = None if sample_weight is None else np.asarray(sample_weight)[counted]
        return float(np.average(right[counted], weights=weights))

    @overload
    def explain(  # type: ignore[overload-overlap]
        self, X: str, *, timeout: float | None = None
    ) -> Explanation: ...
    @overload
    def explain(self, X: Iterable[str], *, timeout: float | None = None) -> list[Explanation]: ...
    def explain(
        self, X: str | Iterable[str], *, timeout: float | None = None
    ) -> Explanation | list[Explanation]:
        """The tokens, attention rows and attributions of a text, or of each of several."""
        texts = [X] if isinstance(X, str) else texts_of(X)
        answers = self._answers("explain", texts, timeout)
        explained = Explanations(
            Explanation(
                text,
                self._label(answer),
                dict(zip(self.classes_.tolist(), row.tolist(), strict=True)),
                *(answer[key] for key in ("tokens", "attention", "attribution", "html")),
            )
            for text, answer, row in zip(texts, answers, self._probabilities(answers), strict=True)
        )
        return explained[0] if isinstance(X, str) else explained

    def save(self, path: StrPath) -> None:
        """Writes a model file, which the window and the command line open too."""
        check_is_fitted(self)
        ask({"do": "save", "model": str(self._file.path), "target": os.path.abspath(path)})


def load(path: StrPath) -> Classifier:
    """Opens a model file, or the model of a run's folder."""
    file = ModelFile()
    found = ask({"do": "adopt", "source": os.path.abspath(path), "model": str(file.path)})
    classes, columns = np.unique(typed_classes(found["classes"]), return_inverse=True)
    recipe = {key: value for key, value in found["recipe"].items() if key not in _NOT_INHERITED}
    model = Classifier(**recipe)
    model._take(file, classes, columns.tolist(), found["settings"], found["several"])
    return model
