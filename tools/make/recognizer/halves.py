"""Splits the speakers in two, so that each can be measured by a network that was not trained on them."""

import zlib

HALVES = ("even", "odd")
# The benchmark's children are this old at most, and it names speechocean762's speaker 0001 "so0001".
OLDEST_MEASURED, CORPUS_PREFIX = 10, "so"


def half_of(speaker: str) -> str:
    """By a checksum of the name that the benchmark knows them by."""
    return HALVES[zlib.crc32(speaker.encode()) % 2]
