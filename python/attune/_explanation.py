from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Explanation:
    """Why a model answers a text as it does. A notebook shows it as a heatmap."""

    text: str
    label: Any  # as `predict` gives it, but several labels are always a list
    probabilities: dict[Any, float]
    tokens: list[str]
    attention: dict[str, list[float]]  # for each row, such as "α", a weight for each token
    attribution: dict[str, list[float]]  # likewise; positive speaks for the likeliest class
    html: str = field(repr=False)

    def _repr_html_(self) -> str:
        return self.html


class Explanations(list[Explanation]):
    def _repr_html_(self) -> str:
        return "".join(one.html for one in self)
