import subprocess
import sys

import pytest

# A freed picture raises glibc's threshold; then a small block that is kept pins the heap above the rest.
PROGRAM = """
import sys, psutil
from kidsplay.platforms.memory import give_back_freed_memory
if sys.argv[1] == "tuned":
    assert give_back_freed_memory()
picture = b"x" * 12_000_000
del picture
before = psutil.Process().memory_info().rss
sprites = [b"x" * size for size in [600_000] * 100]
kept = sprites[-1]
del sprites
print((psutil.Process().memory_info().rss - before) // 2**20)
"""


def mib_hoarded(how):
    return int(subprocess.run([sys.executable, "-c", PROGRAM, how], capture_output=True, check=True).stdout)


@pytest.mark.linux
def test_freed_pictures_go_back_to_the_system():
    assert mib_hoarded("tuned") < 10 < mib_hoarded("as it comes")
