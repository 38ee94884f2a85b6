"""Children's progress as a spreadsheet and as a printable page. In both, a name is only ever text."""

import csv
import io
import json
from collections.abc import Sequence
from datetime import date
from html import escape

from kidsplay.core.family import Child
from kidsplay.core.language import Language
from kidsplay.core.text import tr
from kidsplay.resources import ASSETS
from kidsplay.teaching.mastery import Standing
from kidsplay.teaching.progress import ALL_SKILLS, CAVEAT, STANDINGS, TIP_HEADING, Mark, Progress
from kidsplay.teaching.skills import FACTS, task_skill

ChildProgress = tuple[Child, Progress]

CSV_ENCODING = "utf-8-sig"  # the byte order mark makes Excel read the names as UTF-8
# A spreadsheet's formulas count on the columns staying where they were released, so new ones go at the end.
_FIRST_TASKS = (
    *("meet-colors", "find-colors", "name-colors", "mix-colors", "match-colors", "sort-colors"),
    *("touch-and-count", "count-along", "how-many", "give", "glance", "more", "numerals"),
)
_SIGNS: dict[Standing, str] = {"known": "●", "learning": "◐", "unmet": "○"}  # for printers without color
_STYLE = """
body { font: 11pt/1.4 system-ui, sans-serif; color: #4a2c4f }
body { max-width: 50em; margin: 2em auto; padding: 0 1em }
h1, h2 { margin: 0 0 .2em; overflow-wrap: anywhere }
section { margin-top: 2.5em; break-inside: avoid }
table { border-collapse: collapse; width: 100%; margin: 1em 0 }
th, td { text-align: left; padding: .3em .6em .3em 0; border-bottom: 1px solid #e5dde6 }
section th { white-space: nowrap }
.known, .learning, .unmet { display: inline-block; margin: .15em; padding: .1em .6em; border-radius: 1em }
.known { background: #c5e8d1 } .learning { background: #ffe7a7 } .unmet { background: #eeebe8 }
i { display: inline-block; width: 1.2em; height: .7em; margin-left: .4em; border: 1px solid #888 }
.tip { background: #dfebfa; border-radius: .6em; padding: .6em 1em }
* { print-color-adjust: exact; -webkit-print-color-adjust: exact }
@media print { body { margin: 0 } .class section { break-before: page } }
"""


def as_csv(entries: Sequence[ChildProgress]) -> str:
    """A row for each child, and a column for each skill."""
    out = io.StringIO()
    writer = csv.writer(out)
    first = [*FACTS, *map(task_skill, _FIRST_TASKS)]
    later = [skill for skill in ALL_SKILLS if skill not in first]
    writer.writerow([tr("name"), tr("age"), tr("lessons finished"), *first, tr("try at home"), *later])
    for child, progress in entries:
        cells = {
            mark.skill: tr(STANDINGS[mark.standing]) for each in progress.sections for mark in each.marks
        }
        about = _cell(child.name), child.age, progress.lessons_finished
        writer.writerow([*about, *map(cells.get, first), progress.tip, *map(cells.get, later)])
    return out.getvalue()


def _cell(name: str) -> str:
    """A spreadsheet runs what starts like a formula, and turns other names into numbers or dates."""
    plain = (
        name[:1].isalpha() and name.casefold() not in ("true", "false") and not any(map(str.isdigit, name))
    )
    # Where the list separator is a semicolon, a formula could start in the middle of the cell.
    return (name if plain else f"'{name}").replace(";", ";'")


def as_html(entries: Sequence[ChildProgress], today: date, language: Language) -> str:
    """It stands alone: no script, and nothing to fetch. A class gets an overview, then a sheet a child."""
    swatches = json.loads((ASSETS / "palette.json").read_bytes())
    legend = " ".join(_chip(standing, tr(label)) for standing, label in STANDINGS.items())
    several = len(entries) > 1
    title, heading = tr("kidsplay progress"), tr("Colors and counting")
    nobody = tr("No children have been set up yet.")
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{language.folder.name}">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width">',
            f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>",
            '<body class="class">' if several else "<body>",
            f"<h1>{heading}</h1>\n<p>{today.isoformat()}</p>",
            *([_overview(entries)] if several else []),
            *(_sheet(child, progress, legend, swatches) for child, progress in entries),
            *([] if entries else [f"<p>{nobody}</p>"]),
            "</body>\n</html>\n",
        ]
    )


def _overview(entries: Sequence[ChildProgress]) -> str:
    titles = [tr("Child"), tr("Lessons"), *(section.title for section in entries[0][1].sections)]
    caption = tr("Skills known")
    heads = "".join(f"<th>{title}</th>" for title in titles)
    rows = [f"<table>\n<caption>{caption}</caption>\n<tr>{heads}</tr>"]
    for child, progress in entries:
        cells = "".join(f"<td>{_known(section.marks)}</td>" for section in progress.sections)
        rows.append(f"<tr><th>{_name(child)}</th><td>{progress.lessons_finished}</td>{cells}</tr>")
    return "\n".join([*rows, "</table>"])


def _known(marks: Sequence[Mark]) -> str:
    return tr("{count} of {all}", count=sum(mark.standing == "known" for mark in marks), all=len(marks))


def _sheet(child: Child, progress: Progress, legend: str, swatches: dict[str, str]) -> str:
    def chip(mark: Mark) -> str:
        color = swatches.get(mark.skill.name)
        swatch = f'<i style="background: {color}"></i>' if color else ""
        return _chip(mark.standing, escape(mark.label) + swatch)

    rows = "\n".join(
        f"<tr><th>{section.title}</th><td>{' '.join(map(chip, section.marks))}</td></tr>"
        for section in progress.sections
    )
    summary = tr("Age {age}. Lessons finished: {lessons}.", age=child.age, lessons=progress.lessons_finished)
    return (
        f"<section>\n<h2>{_name(child)}</h2>\n"
        f"<p>{summary}</p>\n"
        f"<table>\n{rows}\n</table>\n<p>{legend}</p>\n"
        f'<p class="tip"><b>{tr(TIP_HEADING)}</b> {escape(progress.tip)}</p>\n'
        f"<p><small>{tr(CAVEAT)}</small></p>\n</section>"
    )


def _name(child: Child) -> str:
    return f"<bdi>{escape(child.name)}</bdi>"


def _chip(standing: Standing, markup: str) -> str:
    return f'<span class="{standing}" title="{tr(STANDINGS[standing])}">{_SIGNS[standing]} {markup}</span>'
