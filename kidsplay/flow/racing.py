"""Waiting for the first of several things."""

from collections.abc import Awaitable
from typing import TypeVar, cast

import asyncgui

T = TypeVar("T")


async def first(*runners: Awaitable[T]) -> T:
    """The result of whichever finishes first. The others are cancelled."""
    try:
        tasks = await asyncgui.wait_any(*runners)
    except ExceptionGroup as group:
        # Callers catch their own exceptions by type, however deep the race that raised them.
        if len(group.exceptions) == 1:
            raise group.exceptions[0] from None
        raise
    return cast(T, next(task.result for task in tasks if task.finished))
