"""Keeps the C library from hoarding memory."""

import ctypes
import os

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8  # from malloc.h
LARGE_BLOCK = 256 * 1024


def give_back_freed_memory() -> bool:
    """Returns whether it worked. Call this before any thread starts.

    Once a picture has been freed, glibc serves every block up to that size from a heap that rarely shrinks,
    and it keeps a heap for each thread. Together that is some 20 MiB.
    """
    if not _is_glibc():
        return False
    libc = ctypes.CDLL(None)
    return bool(libc.mallopt(_MMAP_THRESHOLD, LARGE_BLOCK) and libc.mallopt(_ARENA_MAX, 1))


def _is_glibc() -> bool:
    """`platform.libc_ver` would open `sys.executable`, which on Android can be a link that leads nowhere."""
    try:
        return bool(os.confstr("CS_GNU_LIBC_VERSION"))
    except (AttributeError, ValueError, OSError):  # on Android and Windows, on macOS, and with musl
        return False
