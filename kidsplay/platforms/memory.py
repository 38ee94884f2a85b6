"""Keeps the C library from hoarding memory."""

import ctypes
import platform

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8  # from malloc.h
LARGE_BLOCK = 256 * 1024


def give_back_freed_memory() -> bool:
    """Returns whether it worked. Call this before any thread starts.

    Once a picture has been freed, glibc serves every block up to that size from a heap that rarely shrinks,
    and it keeps a heap for each thread. Together that is some 20 MiB.
    """
    if platform.libc_ver()[0] != "glibc":
        return False
    libc = ctypes.CDLL(None)
    return bool(libc.mallopt(_MMAP_THRESHOLD, LARGE_BLOCK) and libc.mallopt(_ARENA_MAX, 1))
