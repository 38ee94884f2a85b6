"""Shows the flow's scenes through their views, and knows where every button is."""

import math
import random
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from asynckivy import sleep
from kivy.graphics import Canvas, PopMatrix, PushMatrix, Rotate, Scale, Translate

from kidsplay.core.artwork import Artwork
from kidsplay.core.beats import Chime, Cue, Fade, Heed, NightFalls, PointAt
from kidsplay.core.choices import Choice
from kidsplay.core.scenes import Scene
from kidsplay.core.settings import Settings
from kidsplay.core.text import N_, tr
from kidsplay.flow.ports import EarLook, Mood, Pixels
from kidsplay.ui.chrome import Chrome
from kidsplay.ui.focus import Focus
from kidsplay.ui.kit import motion, pictures
from kidsplay.ui.kit.figures import figures_in
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite, Text
from kidsplay.ui.kit.view import Chores, View
from kidsplay.ui.sounds import Sounds
from kidsplay.ui.speaker import Speaker
from kidsplay.ui.viewport import Viewport
from kidsplay.ui.views import view_class

HAND_SIZE = 130
FADED = 0.25
NO_SPEAKER = N_(
    "No speaker is working, so the game shows captions. Connect one, and sound returns by itself."
)
SPEAKER_BACK = N_("The speaker works again.")


class Stage:
    def __init__(self, width: int, height: int, on_notice: Callable[[str], None]) -> None:
        self.on_moved: Callable[[], None] = lambda: None
        self.on_sound_back: Callable[[], None] = lambda: None
        self.cancel_touches: Callable[[], None] = lambda: None
        self.around_layout: Callable[[], AbstractContextManager[None]] = nullcontext
        self._speaker = Speaker()
        self.sounds = Sounds(self._speaker)
        self.view: View[Any] | None = None
        self.choices: Sequence[Choice] = ()
        self.chores = Chores()
        self.mood: Mood = "resting"
        self._on_notice = on_notice
        self._settings = Settings()
        self._view_key = self._spoken = ""
        self._faded: list[Node] = []

        self.root = Node()
        self._backdrop_layer, self._view_layer = self.root.add(Node()), self.root.add(Node())
        self._chrome = self.root.add(Chrome())
        self._chrome.player.on_press, self._chrome.player.scenery = self._tickle_the_player, True
        self.focus = self.root.add(Focus(self.buttons, lambda: self.mood == "speaking"))
        self.canvas = Canvas()
        self._placement = Translate(), Rotate(axis=(0, 0, 1)), Scale(1, 1, 1)
        for instruction in (PushMatrix(), *self._placement, self.root.canvas, PopMatrix()):
            self.canvas.add(instruction)
        self.resize(width, height)
        self.chores.start(self._blink_now_and_then())
        self.chores.start(self._speaker.watch(sleep, self._speaker_changed))

    def resize(self, width: int, height: int) -> None:
        with self.around_layout():
            self._lay_out(width, height)
        self.on_moved()

    def _lay_out(self, width: int, height: int) -> None:
        self.viewport = Viewport(width, height, self._settings.rotation, self._settings.touch_matrix)
        frame, (x, y) = self.viewport.frame, self.viewport.origin
        translate, rotate, scale = self._placement
        translate.xy, rotate.angle = (x, height - y), -self.viewport.rotation
        scale.xyz = frame.pixels_per_unit, frame.pixels_per_unit, 1
        Text.sharpen_all(frame.pixels_per_unit)
        self._chrome.arrange(frame)
        self._arrange_view()
        self.focus.redraw()

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        self.sounds.apply(settings)
        self.focus.settings = settings
        motion.tempo.reduced = settings.reduced_motion
        if (settings.rotation, settings.touch_matrix) != (self.viewport.rotation, self.viewport.touch_matrix):
            self.resize(self.viewport.width, self.viewport.height)

    def show(self, scene: Scene) -> None:
        self._fade(())
        if self.view is None or scene.screen != self.view.scene.screen:
            self._chrome.reset()
            self.caption("")
        if self.view is None or scene.view != self._view_key:
            self._close_view()
            self.view, self._view_key = view_class(scene.view)(self._animation_sound), scene.view
            self._view_layer.add(self.view.root)
        self.view.chores.cancel()
        self.view.scene, self.view.frame, self.view.settings = scene, self.viewport.frame, self._settings
        try:
            self.view.build()
        except Exception:
            self._close_view()  # or the next try would start from a half-built view
            raise
        if self.view.backdrop not in self._backdrop_layer.children:
            self._backdrop_layer.clear()
            if self.view.backdrop:
                self._backdrop_layer.add(self.view.backdrop)
        self._arrange_view()

    def close(self) -> None:
        self._close_view()
        self.chores.cancel()
        self._chrome.notices.chores.cancel()
        self.focus.offered(())
        self._speaker.close()
        self.root.clear()

    def _close_view(self) -> None:
        if self.view is not None:
            self.view.chores.cancel()
        self.view = None
        self._view_layer.clear()
        self._backdrop_layer.clear()
        pictures.free_unused()

    async def perform(self, cue: Cue) -> None:
        match cue:
            case PointAt(command):
                await self._point_at(self.button(command))
            case Fade(commands):
                self._fade(commands)
            case Heed(command):
                await motion.bounce(self.button(command), 0.14, 0.25)
            case Chime():
                self.sounds.effect("chime")
            case NightFalls(portraits):
                await self._chrome.night.hold_up(portraits)
            case _ if self.view is not None:
                await self.view.perform(cue)

    def offer(self, choices: Sequence[Choice]) -> None:
        self.choices = choices
        commands = {choice.command for choice in choices}
        self._chrome.offered(commands)
        if self.view is not None:
            self.view.offered(commands)
        self.focus.offered(choices)

    def places(self, choices: Sequence[Choice]) -> dict[str, Pixels]:
        buttons = self.buttons()  # once, since it walks the whole tree
        found = {each.command: buttons.get(each.command) or self.button(each.command) for each in choices}
        return {command: self.viewport.pixels(button.bounds()) for command, button in found.items()}

    def buttons(self) -> dict[str, Node]:
        """Where two things make one choice, as a spinner and its button do: the upper, unless scenery."""
        nodes = sorted(self.root.walk(), key=lambda node: not node.scenery)
        return {node.command: node for node in nodes if node.command}

    def button(self, command: str) -> Node:
        if button := self.buttons().get(command):
            return button
        raise LookupError(f"{type(self.view).__name__} has no button for {command!r}")

    def show_press(self, button: Node) -> None:
        self.sounds.effect("tap")
        self.chores.start(motion.dip(button))

    def caption(self, text: str) -> None:
        self._spoken = text
        silent = not self.has_speaker or self._settings.unheard
        self._chrome.caption(text if self._settings.captions or silent else "")

    def show_ear(self, look: EarLook, level: float) -> None:
        self._chrome.ear.show(look, level)

    def show_players(self, portraits: Sequence[int | None]) -> None:
        self._chrome.show_players(portraits)

    def show_time_left(self, share: float | None) -> None:
        self._chrome.sun.show(share)

    def set_mood(self, mood: Mood) -> None:
        self.mood = mood
        self.sounds.set_mood(mood)

    def notice(self, message: str) -> None:
        self._on_notice(message)
        self._chrome.notices.post(message)

    def photograph(self, artwork: Artwork) -> bytes:
        from kidsplay.ui.making.artworks import as_png  # not before the first screen

        return as_png(artwork)

    async def catch_up(self) -> None:
        # One turn of Kivy's loop runs the timers, draws, and then reads the touches. This may be in mid-turn.
        for _ in range(2):
            await sleep(0)

    @property
    def has_speaker(self) -> bool:
        return self._speaker.mixer is not None

    async def frames_a_second(self, seconds: float) -> float:
        await self.catch_up()
        return await motion.frame_rate(seconds, self.canvas.ask_update)

    def _tickle_the_player(self) -> None:
        if self.view is not None:
            self.view.tickle(self._chrome.player)

    def _animation_sound(self, name: str) -> None:
        if self.mood != "hushed":
            self.sounds.effect(name)

    def _speaker_changed(self, working: bool) -> None:
        self.caption(self._spoken)
        if working:
            self._chrome.notices.withdraw(tr(NO_SPEAKER))
            self.notice(tr(SPEAKER_BACK))
            self.sounds.set_mood(self.mood)
            self.on_sound_back()
        else:
            self._chrome.notices.withdraw(tr(SPEAKER_BACK))
            self.notice(tr(NO_SPEAKER))

    def _arrange_view(self) -> None:
        if self.view is not None:
            self.view.frame = self.viewport.frame
            if self.view.backdrop:
                self.view.backdrop.cover(self.view.frame.whole)
            self.view.arrange()

    def _fade(self, commands: Sequence[str]) -> None:
        for node in self._faded:
            node.opacity = 1.0
        self._faded = [node for node in self.root.walk() if node.command in commands]
        for node in self._faded:
            node.opacity = FADED

    async def _point_at(self, button: Node) -> None:
        hand = Sprite("ui/hand", HAND_SIZE)

        def draw(share: float) -> None:
            # The fingertip is up and to the left of the picture's center.
            away = 26 * math.cos(2 * math.pi * share) ** 2
            x, y = button.bounds().at(0.62, 0.66)
            hand.at = x + HAND_SIZE * 0.25 + away, y + HAND_SIZE * 0.4 + away

        with self.root.showing(hand):
            await motion.animate(1.2, draw, motion.linear)

    async def _blink_now_and_then(self) -> None:
        while True:
            await sleep(random.uniform(1.5, 3.5))
            # At rest nothing is redrawn, so a forgotten tablet stays cool.
            awake = self.mood != "resting" and not motion.tempo.reduced
            if awake and self.view and (figures := figures_in(self.view.root.walk())):
                self.view.chores.start(random.choice(figures).blink())
