import pytest

from kidsplay.core.documents import Unreadable
from kidsplay.teaching.stickers import ALBUM, STICKERS, Album, page


def test_no_sticker_comes_twice_before_the_page_is_full():
    album = Album()
    for seed in range(len(STICKERS)):
        album = album.adding(album.next_sticker(seed))
    assert album.earned == STICKERS
    album = album.adding(album.next_sticker(0))
    assert [item.tag for item in page(album).shown if item.tag] == [2]


def test_the_first_format_opens_and_keeps_a_sticker_that_it_does_not_know():
    document = {"format": 1, "stickers": {"rocket": 2, "zeppelin": 1}}
    album = ALBUM.read(document)
    assert album.earned == ("rocket",)
    assert ALBUM.write(album) == document


@pytest.mark.parametrize(
    "document", [{}, {"format": 2, "stickers": {}}, {"format": 1, "stickers": {"sun": None}}]
)
def test_a_damaged_or_later_document_is_refused(document):
    with pytest.raises(Unreadable):
        ALBUM.read(document)
