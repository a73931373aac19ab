"""Attune classifies short Chinese and English texts. Start from `Classifier` or `load`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ._errors import AttuneError, AttuneWarning, InputError, Timeout

if TYPE_CHECKING:
    from ._classifier import Classifier, load
    from ._explanation import Explanation
    from ._fitting import Step, Verdict

__all__ = [
    "AttuneError",
    "AttuneWarning",
    "Classifier",
    "Explanation",
    "InputError",
    "Step",
    "Timeout",
    "Verdict",
    "load",
]

# Importing scikit-learn sets environment variables and starts threads, so that waits until needed.
_HOMES = {
    "Classifier": "._classifier",
    "load": "._classifier",
    "Explanation": "._explanation",
    "Step": "._fitting",
    "Verdict": "._fitting",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'attune' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
