"""Reads a class list on a fixed day, with a narrator who has a few names."""

from datetime import date
from pathlib import Path

from kidsplay.core.files import OpenedFile
from kidsplay.formats.class_list.reading import read_class_list
from kidsplay.resources import languages

TODAY = date(2026, 9, 10)
RECORDED = {"en": {"Mia", "Sam", "Mary", "Ann", "Cole", "Billy", "Leo"}, "es": {"Inés", "Juan", "Ana"}}


def read(content, today=TODAY):
    file = OpenedFile(Path("class.csv"), content.encode() if isinstance(content, str) else content)
    return read_class_list(file, today, languages(), lambda name, code: name in RECORDED[code or "en"])


def children(content):
    return [(pupil.name, pupil.age) for pupil in read(content).pupils]


def names(content):
    return [pupil.name for pupil in read(content).pupils]


def notes(content, today=TODAY):
    return " ".join(read(content, today).notes)
