import pytest

from kidsplay.core.documents import Unreadable
from kidsplay.teaching.stickers import ALBUM, STICKERS, Album


def test_no_sticker_comes_twice_before_the_book_is_full():
    album = Album()
    for seed in range(len(STICKERS)):
        album = album.adding(album.next_sticker(seed))
    assert sorted(album.earned) == sorted(STICKERS)
    assert len(STICKERS) >= 48
    assert album.adding(album.next_sticker(0)).earned == album.earned, "each keeps its place"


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
