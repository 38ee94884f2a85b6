"""Runs the doctor's checks for the parents' corner. Each has a thread, since Android starts no processes."""

import getpass
import platform
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from threading import Thread

from kidsplay.cli import checks
from kidsplay.cli.error_log import latest_errors
from kidsplay.core.findings import Finding
from kidsplay.core.settings import Settings
from kidsplay.flow.ports import Clock
from kidsplay.resources import VOICES
from kidsplay.ui.sdl.screen import has_touchscreen
from kidsplay.ui.window import describe_window

POLL_SECONDS = 0.05


class ThreadedInspector:
    def __init__(self, data_dir: Path, clock: Clock, settings: Settings) -> None:
        self._data_dir, self._clock = data_dir, clock
        needed = {name: getattr(settings, name) for name in checks.SETTINGS_NEEDED}
        self._request = checks.Checkup(str(data_dir), **needed, in_the_app=True)

    async def check(self, name: str) -> Finding:
        found: list[Finding] = []
        check, request = checks.SHARED[name], self._request
        Thread(target=lambda: found.append(checks.examine(check, request)), name=name, daemon=True).start()
        # Counted in polls, so that time spent in the background is not held against it.
        for _ in range(round(checks.CHECK_SECONDS / POLL_SECONDS)):
            await self._clock.sleep(POLL_SECONDS)
            if found:
                return found[0]
        return checks.no_answer(checks.CHECK_SECONDS)

    def absent_microphone(self, connected: Sequence[str]) -> Finding | None:
        return checks.absent_microphone(self._request, connected)

    def has_touchscreen(self) -> bool:
        return has_touchscreen()

    def describe(self) -> list[str]:
        release = "of an unknown version"
        with suppress(PackageNotFoundError):
            release = version("kidsplay")
        software = f"kidsplay {release}, Python {platform.python_version()}"
        errors = (f"Error of {error}" for error in latest_errors(self._data_dir))
        return [software, f"{_system()}, {platform.machine()}", describe_window(), *errors]

    def folders(self) -> dict[str, str]:
        data = dict.fromkeys(map(str, (self._data_dir, self._data_dir.absolute())), "data")
        return {str(VOICES.parent): "app", **data}

    def account_names(self) -> list[str]:
        names = [platform.node().partition(".")[0]]
        # Android's user has no entry in any list of accounts.
        with suppress(OSError, KeyError, ImportError):
            names.append(getpass.getuser())
        with suppress(RuntimeError):
            names.append(Path.home().name)
        return names


def _system() -> str:
    """With a tablet's maker and model, but never the name that its owner gave it."""
    if hasattr(platform, "android_ver") and (android := platform.android_ver()).release:  # Python 3.13
        return f"Android {android.release} (API {android.api_level}), {android.manufacturer} {android.model}"
    with suppress(OSError):
        return platform.freedesktop_os_release()["PRETTY_NAME"]
    return f"{platform.system()} {platform.release()}"
