"""Plugs the real window, speaker, microphone and disk into the flow."""

import argparse
import gc
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any, TextIO

import asyncgui

from kidsplay import platforms
from kidsplay.cli.error_log import ErrorLog
from kidsplay.cli.errors import warn
from kidsplay.cli.event_log import JsonLog
from kidsplay.core.ear import MODELS_FOLDER, EarConfig
from kidsplay.core.settings import Settings
from kidsplay.core.text import tr, use_catalog
from kidsplay.flow.app import App, load_the_rest
from kidsplay.flow.host.listener import Listener
from kidsplay.flow.ports import Device, EventLog, Inspector
from kidsplay.flow.preferences import Preferences
from kidsplay.flow.session import Activity, Ports, Session
from kidsplay.platforms.memory import give_back_freed_memory
from kidsplay.platforms.watchdog import Watchdog
from kidsplay.resources import languages, load_language
from kidsplay.speaking.clips import load_clips
from kidsplay.speaking.narrator import Narrator, Voice
from kidsplay.speaking.pack import LanguagePack
from kidsplay.speaking.voice_cache import FAMILY_FOLDER, VISITORS_FOLDER
from kidsplay.storage import FAMILY_FILE, VISITORS_FILE, is_public, open_store
from kidsplay.ui.full_screen import FullScreen
from kidsplay.ui.window import NoDisplay, open_window

if TYPE_CHECKING:
    from kidsplay.ui.fingers import Fingers
    from kidsplay.ui.keys import Keys
    from kidsplay.ui.stage import Stage

# The games and the recognizer load after the first screen is up, so as not to fight it for the processor.
FIRST_SCREEN_SECONDS = 0.15
WATCHDOG_SECONDS = 2


@dataclass
class Wired:
    app: App
    session: Session
    stage: "Stage"
    fingers: "Fingers"
    keys: "Keys"


@contextmanager
def wired(
    args: argparse.Namespace, overrides: dict[str, Any], log: EventLog, platform: platforms.Platform
) -> Iterator[Wired]:
    """Opens the window and every device, and closes them again. Raises NoDisplay."""
    give_back_freed_memory()
    # Only a new data folder takes the system's language. After that it is a setting.
    is_new = not any(os.path.lexists(args.data_dir / name) for name in (FAMILY_FILE, VISITORS_FILE))
    system_language = languages().spoken_in(platform.locale()) if is_new else load_language()
    use_catalog(languages()[overrides.get("language", system_language.code)].catalog())
    window = open_window(args.size, args.kiosk)
    # These import Kivy's graphics, which need the window first.
    from kidsplay.ui.clock import KivyClock, on_ui_thread
    from kidsplay.ui.fingers import Fingers
    from kidsplay.ui.keys import Keys
    from kidsplay.ui.stage import Stage

    clock = KivyClock()
    stage = Stage(window.width, window.height, on_notice=warn)
    notice: Callable[[str], None] = on_ui_thread(stage.notice)

    def on_line(text: str) -> None:
        log.write("say", text=text)
        stage.caption(text)

    with ExitStack() as devices:
        devices.callback(stage.close)
        public = args.kiosk and is_public(args.data_dir, overrides)
        if system_language != load_language():
            with closing(open_store(args.data_dir, notice)) as family:
                family.save_settings(replace(family.settings(), language=system_language.code))
        store = devices.enter_context(closing(open_store(args.data_dir, notice, visitors=public)))
        voice_cache = args.data_dir / (VISITORS_FOLDER if public else FAMILY_FOLDER)

        def load_voice(code: str) -> Voice:
            language = languages()[code]
            system = devices.enter_context(closing(platform.system_voice(language, voice_cache, notice)))
            return Voice(LanguagePack(language.folder), load_clips(language.folder), system)

        def inspector(settings: Settings) -> Inspector:
            from kidsplay.cli.inspector import ThreadedInspector  # few runs need it

            return ThreadedInspector(args.data_dir, clock, settings)

        ear = devices.enter_context(
            closing(platform.ear(on_ui_thread(lambda event: listener.receive(event)), stage.sounds.output))
        )
        config = EarConfig(language=system_language, models_dir=args.data_dir / MODELS_FOLDER)
        listener: Listener = Listener(ear, stage, clock, log, config, languages(), forbidden=args.no_mic)
        narrator = Narrator(load_voice, stage.sounds, clock.sleep, on_line)
        preferences = Preferences(store, overrides, rule_for_all=args.rule is not None)
        device = Device(
            cache(lambda: platform.files(on_ui_thread)),
            start_as_kiosk=platform.start_as_kiosk,
            usb_folder=platform.usb_folder,
            inspector=inspector,
        )
        if platform.has_windows and not args.kiosk:
            full_screen = FullScreen(window)
            preferences.follow(full_screen.apply)
            device = replace(device, is_full_screen=full_screen.is_on)
        ports = Ports(stage, narrator, listener, clock, log)
        session = Session(
            ports, store, preferences, args.seed, args.data_dir, args.kiosk, device, languages()
        )
        host = session.host
        stage.on_moved, stage.on_sound_back = host.buttons_moved, host.interrupt
        stage.focus.on_reached = host.name_buttons
        app = App(session, ErrorLog(args.data_dir, warn).write)
        fingers = Fingers(stage, host.press, host.stir, clock.now)
        stage.cancel_touches, stage.around_layout = fingers.cancel, fingers.through_new_layout
        yield Wired(app, session, stage, fingers, Keys(stage, host.press, host.stir))


def open_app(
    args: argparse.Namespace, overrides: dict[str, Any], opening: Activity | None, log: TextIO | None
) -> int:
    try:
        with wired(args, overrides, JsonLog(log), platforms.current()) as parts:
            _run(parts, opening)
    except NoDisplay:
        warn(tr("No window could be opened. Start kidsplay from a desktop; `kidsplay doctor` can check."))
        return 1
    return 0


def _run(parts: Wired, opening: Activity | None) -> None:
    from kidsplay.ui.app import Shell

    session, host, watchdog = parts.session, parts.session.host, Watchdog.from_environment()

    async def finish_loading() -> None:
        await session.clock.sleep(FIRST_SCREEN_SECONDS)
        await load_the_rest(session.clock)
        gc.enable()  # `play.run` switched it off for the start
        platforms.current().started(host.screen)
        if not host.hidden:
            session.listener.switch_on()

    async def feed_the_watchdog() -> None:
        watchdog.ready()
        while True:
            watchdog.beat()
            await session.clock.sleep(WATCHDOG_SECONDS)

    async def live() -> None:
        platforms.current().lock_screen(session.kiosk)
        async with asyncgui.open_nursery() as nursery:
            nursery.start(finish_loading(), daemon=True)
            nursery.start(feed_the_watchdog(), daemon=True)
            await parts.app.run(opening)
        platforms.current().leave(shell.stop)

    life = asyncgui.Task(live())
    shell = Shell(
        parts.stage,
        parts.fingers,
        parts.keys,
        session.kiosk,
        on_ready=lambda: asyncgui.start(life),
        on_error=parts.app.fail,
        on_hidden=host.set_hidden,
    )
    try:
        shell.run()
    finally:
        life.cancel()
