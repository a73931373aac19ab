"""From what callers pass as X and y to texts and labels."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import InputError


def _as_column(values: Any) -> list[Any]:
    """A table of one column counts as that column."""
    if getattr(values, "ndim", 1) == 2 and values.shape[1] == 1:
        return list(np.asarray(values, dtype=object)[:, 0])
    return list(values)


def texts_of(texts: Any) -> list[str]:
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise InputError("Give a list of texts. For a single text, write [text].")
    shape = getattr(texts, "shape", ())
    if len(shape) > 1 and shape[1:] != (1,):
        raise InputError(f"X has the shape {shape}. Give only the column that holds the texts.")
    column = _as_column(texts)
    for row, text in enumerate(column):
        if not isinstance(text, str):
            raise InputError(
                f"Row {row} of X holds {text!r:.40}, which is no text. "
                'Drop such rows, or mend them with fillna("") and astype(str).'
            )
    return column


def _is_missing(label: Any) -> bool:
    # pandas' NA is neither equal nor unequal to anything.
    return label is None or type(label).__name__ == "NAType" or label != label


def _is_number(label: Any) -> bool:
    return isinstance(label, Real | Decimal | np.bool_)


def _is_set(label: Any) -> bool:
    return isinstance(label, list | tuple | set | frozenset | np.ndarray)


@dataclass
class Labels:
    rows: list[Any]  # a label, a list of labels, or None where the row has none yet
    classes: NDArray[Any]
    several: bool
    as_flags: bool  # they came as a 0/1 matrix, and answers go back as one


def _flag_labels(table: Any) -> Labels:
    flags = np.asarray(table.toarray() if hasattr(table, "toarray") else table)
    if not np.isin(flags, (0, 1)).all():
        raise InputError("y has several columns, so each cell must be 0 or 1.")
    classes = np.array(list(getattr(table, "columns", range(flags.shape[1]))))
    return Labels([list(classes[row == 1]) for row in flags], classes, True, True)


def _looks_like_flags(rows: list[Any]) -> bool:
    if not rows or not all(isinstance(row, list | tuple | np.ndarray) for row in rows):
        return False
    width = len(rows[0])
    return width > 1 and all(len(row) == width and set(row) <= {0, 1} for row in rows)


def labels_of(labels: Any) -> Labels:
    if not isinstance(labels, Iterable) or isinstance(labels, str):
        raise InputError("Give y as a list with a label, or a list of labels, for each text.")
    if getattr(labels, "shape", ())[1:] > (1,):
        return _flag_labels(labels)
    rows = _as_column(labels)
    if _looks_like_flags(rows):
        return _flag_labels(rows)
    several = any(_is_set(row) for row in rows)
    rows = [
        list(row) if _is_set(row) else None if _is_missing(row) else [row] if several else row
        for row in rows
    ]
    given = {label for row in rows if row is not None for label in (row if several else [row])}
    if len({isinstance(label, str) for label in given}) > 1:
        raise InputError("y mixes texts and numbers. Give its labels one type.")
    if any(_is_number(label) and not float(label).is_integer() for label in given):
        raise InputError("y holds fractions, and Attune predicts classes. Cut them into ranges.")
    for label in given:
        if isinstance(label, str) and label != " ".join(label.split()):
            raise InputError(
                f"The label {label!r} has stray spaces, which a model drops. Strip them."
            )
    return Labels(rows, np.array(sorted(given)), several, False)


def _name_of(label: Any) -> str:
    name = str(int(label) if _is_number(label) else label)
    if whole := re.fullmatch(r"(-?\d+)\.0+", name):
        return whole[1]
    return {"false": "0", "true": "1"}.get(name.lower(), name)


def names_of(answer: Any) -> set[str]:
    """A row's labels apart from their type, so that 1, 1.0, True, "1" and "TRUE" are alike."""
    labels = answer if isinstance(answer, list) else [] if answer is None else [answer]
    return {_name_of(label) for label in labels}


def write_rows(file: Path, texts: list[str], labels: Labels | None, groups: Any = None) -> str:
    """As JSON Lines, so that line N of a message is row N - 1."""
    if not texts:
        raise InputError("There are no texts to learn from.")
    columns: dict[str, list[Any]] = {"text": texts}
    if labels is not None:
        columns["label"] = [
            None if row is None else [str(label) for label in row] if labels.several else str(row)
            for row in labels.rows
        ]
    if groups is not None:
        columns["group"] = [str(group) for group in _as_column(groups)]
    for name, column in columns.items():
        if len(column) != len(texts):
            raise InputError(f"There are {len(texts)} texts, but {len(column)} {name}s.")
    with file.open("w", encoding="utf-8", errors="replace") as lines:
        for cells in zip(*columns.values(), strict=True):
            print(
                json.dumps(dict(zip(columns, cells, strict=True)), ensure_ascii=False), file=lines
            )
    return str(file)


def typed_classes(names: list[str]) -> NDArray[Any]:
    """A model file's classes as pandas would read them: whole numbers, booleans, or else text."""
    if set(names) <= {"True", "False"}:
        return np.array([name == "True" for name in names])
    if all(name.removeprefix("-").isdecimal() and str(int(name)) == name for name in names):
        return np.array([int(name) for name in names])
    return np.array(names)
