from dataclasses import replace
from pathlib import Path

import pytest

from kidsplay.core.files import BadFile
from kidsplay.core.parents import Words
from kidsplay.flow.artworks.shelf import SCENES
from kidsplay.flow.parents.children import list_children
from kidsplay.flow.ports import Device
from tests.flow.making.studio import Studio


class Files:
    def __init__(self):
        self.saved, self.problem = {}, None

    async def save(self, name, content):
        if self.problem:
            raise self.problem
        self.saved[name] = content
        return str(Path("Documents", name))


@pytest.fixture
def files():
    return Files()


@pytest.fixture
def studio(files):
    studio = Studio(device=Device(lambda: files))
    studio.store.save_child(replace(studio.child, name="../Zoë: B"))
    studio.color("page-castle", "part-door").close()
    studio.stick(["fox"], "make", "land-clouds", "sticker-fox", "area-1").close()
    studio.start(list_children(studio.session)).tap("child:1", "pictures")
    return studio


def words(studio):
    return [row.label for row in studio.stage.scene.rows if isinstance(row, Words)]


def test_a_parent_saves_the_chosen_one_under_a_safe_name(studio, files):
    studio.tap("scenes", "scene:0", "save_png")
    assert files.saved == {"kidsplay-Zoë-B-2024-04-24.png": studio.stage.photograph(studio.kept(SCENES)[0])}
    assert words(studio) == ["The file was saved."]


def test_a_picture_that_cannot_be_saved_is_reported(studio, files):
    files.problem = BadFile("The disk is full.")
    studio.tap("picture:0", "save_png")
    assert words(studio) == ["The picture was not saved."]


def test_a_parent_removes_one_only_after_confirming(studio):
    studio.tap("picture:0", "remove_work", "keep")
    assert len(studio.kept()) == 1
    studio.tap("remove_work", "confirm")
    assert (studio.kept(), len(studio.kept(SCENES))) == ([], 1)
    assert "picture:0" not in studio.commands


def test_a_name_keeps_its_vowel_signs_in_the_file_s_name(studio, files):
    studio.store.save_child(replace(studio.child, name="प्रिया"))
    studio.tap("back", "pictures", "picture:0", "save_png")
    assert list(files.saved) == ["kidsplay-प्रिया-2024-04-24.png"]
