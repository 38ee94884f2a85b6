"""A short film of real play, for the README. Only the hand that stands for the child's is added."""

from pathlib import Path

from PIL import Image

from kidsplay.resources import ASSETS
from kidsplay.ui.kit.geometry import Point, between
from tools.harness.rig import Rig, scratch_rig

SIZE, FRAME_SECONDS = (640, 400), 0.1
HAND_SIZE, FINGERTIP = 130, (0.25, 0.1)


class Camera:
    def __init__(self, app: Rig, frames: list[Image.Image]) -> None:
        self._app, self._frames = app, frames
        self._hand = Image.open(ASSETS / "pictures/ui/hand.png").resize((HAND_SIZE, HAND_SIZE))

    def roll(self, seconds: float, *fingers: Point) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            self._app.wait(FRAME_SECONDS)
            picture = self._app.picture()
            for x, y in fingers:
                corner = round(x - HAND_SIZE * FINGERTIP[0]), round(y - HAND_SIZE * FINGERTIP[1])
                picture.paste(self._hand, corner, self._hand)
            self._frames.append(picture.resize(SIZE, Image.Resampling.LANCZOS))

    def roll_to_the_question(self) -> None:
        while not self._app.host.prompting:
            self.roll(FRAME_SECONDS)
        self.roll(0.6)

    def press(self, command: str) -> None:
        self._app.prompt()
        self.roll(0.5, self._center(command))
        self._app.tap(command)

    def drag_pieces_to(self, *commands: str) -> None:
        fingers = self._app.fingers
        pieces = sorted(node.bounds().center for node in self._app.stage.root.walk() if node.grip)
        strokes = list(zip(pieces, map(self._center, commands), strict=True))
        for start, _ in strokes:
            fingers.touch(start)
        for step in range(1, 13):
            places = [between(start, end, step / 12) for start, end in strokes]
            for (start, _), place in zip(strokes, places, strict=True):
                fingers.drag(start, place)
            self.roll(FRAME_SECONDS, *places)
        for start, end in strokes:
            fingers.lift(start, end)

    def _center(self, command: str) -> Point:
        return self._app.stage.button(command).bounds().center


def _a_move_and_a_visit(app: Rig, camera: Camera) -> None:
    app.tap("draw", "space_2")
    app.prompt()
    app.wait(1)
    camera.press("draw")
    camera.roll_to_the_question()
    camera.drag_pieces_to("space_5")
    camera.roll(2.5)
    app.prompt()
    camera.roll(1)
    camera.press("thing_1")
    camera.roll(2.2)


def _chips(app: Rig, camera: Camera) -> None:
    app.tap("spin")
    app.prompt()
    app.wait(1)
    camera.press("spin")
    camera.roll_to_the_question()
    camera.drag_pieces_to("star_0_6", "star_1_6")
    camera.roll(1.4)


def _the_party(app: Rig, camera: Camera) -> None:
    while app.prompt()["screen"] == "game":
        app.tap_main()
    camera.press("party")
    camera.roll(2)
    for toy in ("balloons", "cake", "balloons", "bells"):
        camera.press(toy)
        camera.roll(0.7)


SCENES = (
    (_a_move_and_a_visit, "--game candy-land --hands-on --seed 5"),
    (_chips, "--game care-bears --hands-on --seed 3"),
    (_the_party, "--game candy-land --players 3 --rule younger --seed 5"),
)


def film(file: Path) -> None:
    frames: list[Image.Image] = []
    for scene, arguments in SCENES:
        with scratch_rig(*arguments.split()) as app:
            scene(app, Camera(app, frames))
    first, *rest = frames
    first.save(
        file, save_all=True, append_images=rest, duration=round(FRAME_SECONDS * 1000), loop=0, quality=55
    )
