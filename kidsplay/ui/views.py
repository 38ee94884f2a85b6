"""Which view draws which scene. Each is imported when it is first shown, to keep start-up short."""

from importlib import import_module
from typing import Any, cast

from kidsplay.ui.kit.view import View

VIEWS = {
    "menu": "screens.menu:MenuView",
    "sheet": "parents.sheet:SheetView",
    "keypad": "parents.keypad:KeypadView",
    "keyboard": "parents.keyboard:KeyboardView",
    "copycat": "parents.copycat:CopycatView",
    "progress": "parents.progress:ProgressView",
    "overview": "parents.overview:OverviewView",
    "groups": "parents.groups:GroupsView",
    "whose": "screens.start:WhoseView",
    "start": "screens.start:StartView",
    "doorstep": "castle.doorstep:DoorstepView",
    "party": "castle.party:PartyView",
    "room": "castle.room:RoomView",
    "pause": "screens.pause:PauseView",
    "leaving": "screens.leaving:LeavingView",
    "lesson": "lessons.classroom:ClassroomView",
    "map": "lessons.map:MapView",
    "shelves": "making.shelves:ShelvesView",
    "easel": "making.easel:EaselView",
    "stickers": "making.sticker_page:StickerPageView",
    "sticker-scene": "making.sticker_scene:StickerSceneView",
    "candy-land": "games.candy_land.view:CandyLandView",
    "care-bears": "games.care_bears.view:CareBearsView",
    "number-track": "games.number_track.view:NumberTrackView",
}


def view_class(key: str) -> type[View[Any]]:
    module, _, name = VIEWS[key].partition(":")
    return cast(type[View[Any]], getattr(import_module(f"kidsplay.ui.{module}"), name))
