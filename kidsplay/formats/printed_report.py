"""Children's progress as a page to print: a sheet for each child. A name is only ever text."""

import json
from base64 import b64encode
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from html import escape

from kidsplay.core.family import animal_of
from kidsplay.core.language import Language
from kidsplay.core.text import tr
from kidsplay.formats import wording
from kidsplay.formats.printed_style import STYLE
from kidsplay.resources import ASSETS
from kidsplay.teaching.mastery import Standing
from kidsplay.teaching.progress import CAVEAT, STANDINGS, TIP_HEADING, Mark, Section
from kidsplay.teaching.summary import Summary

MOST_NEWS = 6  # with more, a translation would overflow a sheet of Letter
TALLEST_BAR = 4.0  # em
_SIGNS: dict[Standing, str] = {"known": "●", "learning": "◐", "unmet": "○"}  # for printers without color


class _Art:
    """Holds each picture once, however many sheets show it."""

    def __init__(self) -> None:
        self._colors: dict[str, str] = json.loads((ASSETS / "palette.json").read_bytes())
        self._ids: dict[str, str] = {}

    def picture(self, name: str) -> str:
        id = self._ids.setdefault(name, name.replace("/", "-"))
        return f'<svg class="picture" viewBox="0 0 1 1" aria-hidden="true"><use href="#{id}"/></svg>'

    def portrait(self, summary: Summary) -> str:
        return self.picture(f"portraits/{animal_of(summary.child.portrait)}")

    def face(self, mark: Mark) -> str:
        if mark.skill.kind == "task":
            return self.picture(f"map/{mark.skill.name}")
        if mark.skill.kind == "color":
            return f'<i class="swatch" style="background: {self._colors[mark.skill.name]}"></i>'
        return _text("b", mark.skill.name, "number")

    def definitions(self) -> str:
        images = []
        for name, id in self._ids.items():
            with suppress(OSError):  # the words stand without it
                data = b64encode((ASSETS / "pictures" / f"{name}.png").read_bytes()).decode()
                images.append(f'<image id="{id}" width="1" height="1" href="data:image/png;base64,{data}"/>')
        return _tag("svg", [_tag("defs", images)], "art")


def as_html(summaries: Sequence[Summary], today: date, language: Language) -> str:
    """It stands alone: no script, and nothing to fetch. Several children get an overview first."""
    art = _Art()
    sheets = [_sheet(summary, today, art) for summary in summaries]
    if len(summaries) != 1:
        sheets.insert(0, _overview(summaries, today, art))
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{language.folder.name}">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width">',
            _text("title", tr("kidsplay progress")),
            f"<style>{STYLE}</style>\n</head>\n<body>",
            *sheets,
            art.definitions(),
            "</body>\n</html>\n",
        ]
    )


def _tag(name: str, markup: Iterable[str], style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{' '.join(markup)}</{name}>"


def _text(name: str, text: object, style: str = "") -> str:
    return _tag(name, [escape(str(text))], style)


def _header(picture: str, title: str, note: str, today: date) -> str:
    words = _tag("div", [_tag("h1", [_text("bdi", title)]), _text("p", note)])
    stamp = _tag("p", [_text("b", tr("kidsplay progress")), escape(wording.date_of(today))], "stamp")
    return _tag("header", [picture, words, stamp])


def _overview(summaries: Sequence[Summary], today: date, art: _Art) -> str:
    if not summaries:
        return _tag("section", [_header("", tr("All children"), tr(wording.NOBODY), today)])
    skills = (section.title for section in summaries[0].progress.headlines)
    titles = tr("Child"), tr("This week"), tr("Last week"), *skills, tr(wording.NEXT_HEADING)
    rows = []
    for each in summaries:
        cells = (
            _tag("th", [_tag("div", [art.portrait(each), _text("bdi", each.label)], "pictured")]),
            *(_text("td", wording.duration(each.weeks[ago].total)) for ago in (-1, -2)),
            *(_tag("td", [escape(section.score), _meter(section)]) for section in each.progress.headlines),
            _tag("td", (_text("div", lesson.title) for lesson in each.next)),
        )
        rows.append(_tag("tr", cells))
    heads = _tag("thead", [_tag("tr", (_text("th", title) for title in titles))])
    note = tr("Time played, and how much each child knows. A sheet for each child follows.")
    table = _tag("table", [heads, _tag("tbody", rows)], "overview")
    return _tag("section", [_header("", tr("All children"), note, today), table])


def _meter(section: Section) -> str:
    return f'<div class="meter"><div style="width: {section.known / len(section.marks):.0%}"></div></div>'


def _sheet(summary: Summary, today: date, art: _Art) -> str:
    parts = (
        _header(art.portrait(summary), summary.label, wording.about(summary), today),
        _tag("div", [_news(summary, art), _next(summary, art)], "pair"),
        _tag("p", [_text("b", tr(TIP_HEADING)), escape(summary.progress.tip)], "tip"),
        _text("h2", tr(wording.TIME_HEADING)),
        _weeks(summary, art),
        _skills(summary),
        _text("footer", tr(CAVEAT)),
    )
    return _tag("section", parts)


def _news(summary: Summary, art: _Art) -> str:
    shown = wording.highlights(summary)
    items = (
        _tag(
            "li",
            [art.face(mark), _tag("span", [escape(mark.text), _text("small", day and f"({day})")])],
            "pictured",
        )
        for mark, day in shown.marks[:MOST_NEWS]
    )
    if not shown.marks:
        return _tag("div", [_text("h2", shown.title), _text("p", tr(wording.NO_NEWS), "empty")])
    more = len(shown.marks) - MOST_NEWS
    note = tr("and {number} more", number=more) if more > 0 else ""
    heading = _tag("h2", [_text("span", shown.title), _text("small", note)])
    return _tag("div", [heading, _tag("ul", items, "news")])


def _next(summary: Summary, art: _Art) -> str:
    items = []
    for lesson in summary.next:
        words = _tag("span", [_text("b", lesson.title), escape(lesson.text)])
        items.append(_tag("li", [art.picture(lesson.picture), words], "pictured"))
    body = _tag("ul", items, "next") if items else _text("p", tr(wording.NO_LESSONS), "empty")
    return _tag("div", [_text("h2", tr(wording.NEXT_HEADING)), body])


def _weeks(summary: Summary, art: _Art) -> str:
    """A bar for each week, above a column of what was played in it."""
    if not (pastimes := wording.pastimes(summary)):
        return _text("p", wording.why_no_time(summary), "empty")
    most = max(week.total for week in summary.weeks)
    bars = (
        f'<td>{week.total}<div style="height: {TALLEST_BAR * week.total / most:.2f}em"></div></td>'
        for week in summary.weeks
    )
    names = tr("Week of"), *wording.week_names(summary)
    rows = [_tag("tr", ["<td></td>", *bars], "bars"), _tag("tr", (_text("th", x) for x in names), "dates")]
    for each in pastimes:
        title = _tag("th", [_tag("div", [art.picture(each.picture), escape(each.title)], "pictured")])
        rows.append(_tag("tr", [title, *(_text("td", minutes or "·") for minutes in each.minutes)]))
    return _tag("table", rows, "weeks")


def _skills(summary: Summary) -> str:
    def chip(standing: Standing, label: str) -> str:
        about = f'class="chip {standing}" title="{escape(tr(STANDINGS[standing]))}"'
        return f"<span {about}>{_SIGNS[standing]} {escape(label)}</span>"

    rows = []
    for section in summary.progress.sections:
        chips = (chip(mark.standing, mark.label) for mark in section.marks)
        rows.append(_tag("tr", [_text("th", section.title), _tag("td", chips)]))
    legend = _tag("small", (chip(standing, tr(label)) for standing, label in STANDINGS.items()))
    return _tag("h2", [_text("span", tr("All skills")), legend]) + _tag("table", rows, "skills")
