"""A public kiosk's counts, as a spreadsheet and as a page."""

import csv
import io
from datetime import date
from html import escape

from kidsplay.core.text import tr
from kidsplay.core.visits import FINISHED, LESSON, VISIT, Visits
from kidsplay.games import GAMES


def as_csv(visits: Visits) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(_table(visits))
    return out.getvalue()


def as_html(visits: Visits) -> str:
    title = escape(tr("Visits to the kiosk"))
    rows = (
        "<tr>" + "".join(f"<{'td' if at else 'th'}>{escape(str(cell))}" for cell in row)
        for at, row in enumerate(_table(visits))
    )
    style = "body { font: 11pt system-ui, sans-serif } th, td { padding: .2em .7em; text-align: right }"
    head = f'<!doctype html><meta charset="utf-8"><title>{title}</title><style>{style}</style>'
    return "\n".join([head, f"<h1>{title}</h1><table>", *rows, "</table>\n"])


def _table(visits: Visits) -> list[list[object]]:
    table: list[list[object]] = [
        [tr("day"), tr("visits"), tr("games"), tr("games finished"), tr("lessons finished"), *GAMES]
    ]
    for day, counts in sorted(visits.days.items()):
        visited, finished, lessons, *games = (
            counts.get(each, 0) for each in (VISIT, FINISHED, LESSON, *GAMES)
        )
        table.append([date.fromordinal(day), visited, sum(games), finished, lessons, *games])
    return table
