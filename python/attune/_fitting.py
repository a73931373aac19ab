"""What happens in Python while a worker trains."""

import difflib
import os
import runpy
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tqdm.auto import tqdm

from ._errors import AttuneError, AttuneWarning, InputError
from ._worker import News, Worker

# The stub is written from the table of settings, so no worker has to start to check a keyword.
_STUB = runpy.run_path(str(Path(__file__).with_name("_keywords.pyi")))
_KEYWORDS = [*_STUB["Keywords"].__annotations__, "random_state"]


def keyword_of(key: str) -> str:
    """lr_classifier for lr.classifier, and lambda_ for lambda."""
    return "lambda_" if key == "lambda" else key.replace(".", "_")


def check_keyword(key: str) -> None:
    if keyword_of(key) in _KEYWORDS:
        return
    if key.endswith("_"):
        raise InputError(f"{key} is no setting. Only lambda_ ends in an underscore.")
    (nearest,) = difflib.get_close_matches(key.lower(), _KEYWORDS, n=1, cutoff=0)
    raise InputError(f'There is no setting "{key}". Did you mean "{nearest}"?')


def key_of(keyword: str) -> str:
    if keyword.startswith("lr_"):
        return "lr." + keyword.removeprefix("lr_")
    return {"lambda_": "lambda", "random_state": "seed"}.get(keyword, keyword)


def spelt(value: Any) -> str:
    """A setting's value as it is typed after --set."""
    if isinstance(value, list | tuple):
        return ",".join(str(item) for item in value)
    return os.fspath(value) if isinstance(value, os.PathLike) else str(value)


@dataclass(frozen=True)
class Verdict:
    """What the changes on trial have done, against a control that goes on without them."""

    sentence: str
    epoch: float
    differences: dict[str, list[float]]  # for each score: the difference, and its interval's ends


@dataclass
class Step:
    """What a callback sees after each step. Training waits until the callback returns."""

    step: int
    epoch: float
    values: dict[str, float]  # of this batch: the loss terms, and "accuracy"
    validation: dict[str, float]  # the latest; empty before the first
    _worker: Worker | None = field(repr=False)
    _stops: bool = field(default=False, repr=False)
    verdict: Verdict | None = None  # the latest, once a control has been validated

    def set(self, **settings: Any) -> None:
        """Changes live settings from the next step, such as epsilon, lambda_ or lr_classifier.

        With control="on", a control goes on without the changes, until "keep" or "take_back".
        """
        if self._worker is None:
            raise AttuneError("This step is over. Change settings inside the callback.")
        for keyword, value in sorted(settings.items(), key=lambda item: item[0] != "control"):
            self._worker.ask({"key": key_of(keyword), "value": spelt(value)})
        self.verdict = None  # it spoke of the changes before these

    def stop(self) -> None:
        """Ends the fit, which keeps its best model so far."""
        self._stops = True


def progress_bar(shown: bool | None, delay: float = 0) -> Any:
    """With None, it shows in a terminal or a notebook, and not in a log."""
    return tqdm(
        total=100,
        disable=None if shown is None else not shown,
        leave=False,
        delay=delay,
        bar_format="{l_bar}{bar}| {elapsed}{postfix}",
    )


@dataclass
class FitWatcher:
    worker: Worker
    bar: Any
    callback: Callable[[Step], object] | None
    history: list[dict[str, float]] = field(default_factory=list)
    verdict: Verdict | None = None

    def __call__(self, news: News) -> None:
        if "warning" in news:
            warnings.warn(news["warning"], AttuneWarning, stacklevel=4)
        elif "validation" in news:
            self.history.append({"epoch": news["epoch"], **news["validation"]})
            if (accuracy := news["validation"].get("accuracy")) is not None:
                self.bar.set_postfix_str(f"validation {accuracy:.1%}")
        elif "verdict" in news:
            self.verdict = Verdict(news["verdict"], news["epoch"], news["differences"])
        elif "step" in news and self.callback is not None:
            latest = self.history[-1] if self.history else {}
            step = Step(news["step"], news["epoch"], news["values"], latest, self.worker)
            step.verdict = self.verdict
            self.callback(step)
            self.verdict = step.verdict
            step._worker = None
            self.worker.send({"go": not step._stops})
        else:
            self.bar.n = round(100 * news["share"])
            self.bar.set_description(news["activity"])
