"""Statistics and tables for the benchmarks."""

import math
from collections.abc import Iterable, Sequence

_Z_95 = 1.96


def share(hits: int, count: int) -> str:
    """A percentage with its 95% Wilson interval."""
    rate, spread = hits / count, _Z_95**2 / count
    middle = (rate + spread / 2) / (1 + spread)
    half = _Z_95 * math.sqrt(rate * (1 - rate) / count + spread / count / 4) / (1 + spread)
    return f"{rate:.0%} ({max(0, middle - half) * 100:.0f}-{(middle + half) * 100:.0f})"


def median_with_interval(values: Sequence[int]) -> str:
    """The median, and the two order statistics that hold it with 95% confidence."""
    ordered, count = sorted(values), len(values)
    low = max(0, math.floor((count - _Z_95 * math.sqrt(count)) / 2) - 1)
    return f"{percentile(values, 50):,.0f} ({ordered[low]:,}-{ordered[count - 1 - low]:,})"


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[min(len(values) - 1, len(values) * percent // 100)]


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, each row as soon as it is ready."""
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
