import pytest

from kidsplay.core.pin import hash_pin, pin_matches


def test_only_the_same_pin_matches():
    stored = hash_pin("04711")
    assert pin_matches("04711", stored)
    assert not pin_matches("4711", stored)


def test_the_hash_is_salted():
    assert hash_pin("1234") != hash_pin("1234")


def test_a_hash_stored_by_the_first_release_still_matches():
    salted = "pbkdf2-sha256$200000$d705f462c7ab621cbbc4a1f641e143bd$"
    assert pin_matches("2580", salted + "cfd82ee9b20e3a24c900ac30144a0c1b94b7c9dd1493058392631dd71aefbe39")


@pytest.mark.parametrize(
    "stored",
    ["", "1234", "md5$1$00$00", "pbkdf2-sha256$0$00$00", "pbkdf2-sha256$99999999999$00$00", "a$b$c$d"],
)
def test_a_malformed_hash_matches_nothing(stored):
    assert not pin_matches("1234", stored)
