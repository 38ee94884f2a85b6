"""A long list, a page at a time. After the last page comes the first."""

import math
from collections.abc import Sequence, Sized
from typing import TypeVar

T = TypeVar("T")


def page_count(items: Sized, size: int) -> int:
    """An empty list has one."""
    return max(math.ceil(len(items) / size), 1)


def on_page(items: Sequence[T], page: int, size: int) -> tuple[T, ...]:
    start = page % page_count(items, size) * size
    return tuple(items[start : start + size])
