"""Tells a class list's children from the rows between them: the names of groups, and totals."""

import re
from dataclasses import dataclass

from kidsplay.core.limits import AGES
from kidsplay.core.text import plain, tr
from kidsplay.formats.class_list.ages import age_in
from kidsplay.formats.class_list.headings import NAME_COLUMNS
from kidsplay.formats.class_list.rows import ListRow, shortened
from kidsplay.formats.class_list.table import ListTable, sounds_like_a_title

_CHILDREN = r"(?:children|kids|students|pupils|boys|girls|ages?|nin[oa]s|alumn[oa]s|estudiantes|edades)"
_TOTAL = re.compile(
    r"(?:(?:grand|class|group|sub)[ -]?)?(?:totals?|totales|average|promedio)\b.*"
    rf"|(?:count|sum|suma|number|numero|cantidad) (?:of |de )?{_CHILDREN}\b.*"
    rf"|(?:count|sum|suma)(?::.*| \d+)|(?:head ?)?count|\d+ {_CHILDREN}(?: (?:in |en )?total)?"
    r"|(?:page|pagina) \d.*|(?:printed|impreso)\b.*"
)


@dataclass(frozen=True)
class Grouping:
    children: list[tuple[ListRow, str]]  # each with the name of its group, or ""
    notes: list[str]


def grouped(table: ListTable) -> Grouping:
    may_be_totals = [] if table.is_our_report else table.rows
    totals = {row.number for row in may_be_totals if _is_total(table, row)}
    blocks = _blocks(table, totals)
    headings = _headings(table, blocks)
    titles = [row for row in table.titles if row not in headings]
    notes = [tr("Row {row} is taken for a title, not a child.", row=row.number) for row in titles]
    notes += [
        tr(
            "Row {row}, “{name}”, is taken for a group's name, not a child.",
            row=row.number,
            name=shortened(row.filled[0]),
        )
        for row in headings
    ]
    notes += [tr("Row {row} is taken for a total or a footer, not a child.", row=at) for at in sorted(totals)]
    names = [row.filled[0].rstrip(":") for row in headings] or [""] * len(blocks)
    children = [
        (row, name) for block, name in zip(blocks, names, strict=True) for row in block if row not in headings
    ]
    return Grouping(children, notes)


def _is_total(table: ListTable, row: ListRow) -> bool:
    label = plain(row.filled[0])
    if _TOTAL.fullmatch(label):
        return True
    if row is not table.rows[-1] or table.cell(row, "born") or table.cell(row, "last"):
        return False
    age = age_in(table.cell(row, "age"))
    if label in ("sum", "suma"):
        # These are names too.
        others = sum(age_in(table.cell(each, "age")) or 0 for each in table.rows[:-1])
        return table.gives_age(row) and (age not in AGES or age == others)
    has_no_label = not any(table.cell(row, column) for column in NAME_COLUMNS)
    return has_no_label and all(cell.isdecimal() for cell in row.filled) and age not in AGES


def _blocks(table: ListTable, totals: set[int]) -> list[list[ListRow]]:
    """A block starts after a blank row, or with a row such as "Afternoon group"."""
    blocks: list[list[ListRow]] = []
    previous = 0
    for row in table.rows:
        if row.number in totals:
            continue
        gap = set(range(previous + 1, row.number)) - table.repeated_headers
        follows_its_heading = bool(blocks) and len(blocks[-1]) == 1 and _names_a_group(table, blocks[-1][0])
        if not blocks or _names_a_group(table, row) or (gap and not follows_its_heading):
            blocks.append([])
        blocks[-1].append(row)
        previous = row.number
    return blocks


def _headings(table: ListTable, blocks: list[list[ListRow]]) -> list[ListRow]:
    """One for each block, or none: a row with no age is a child unless every block opens with one."""
    if not blocks:
        return []
    first, *later = blocks
    # One block is no pattern, so its first row may be a child whose age was left out.
    first_has_one = _has_heading(table, first) if later else _names_a_group(table, first[0])
    if not all(_has_heading(table, block) for block in later):
        return []
    headings = [block[0] for block in later]
    if first_has_one:
        return [first[0], *headings]
    # The first group's name was taken for a title if it stands above the header, or if there is no header.
    if not (later and table.titles):
        return []
    title = table.titles[-1]
    opens_the_block = title.number + 1 == first[0].number
    return (
        [title, *headings] if opens_the_block or all(_names_a_group(table, row) for row in headings) else []
    )


def _has_heading(table: ListTable, block: list[ListRow]) -> bool:
    first, *rest = block
    stands_alone = len(first.filled) == 1 and not table.gives_age(first)
    return _names_a_group(table, first) or (stands_alone and any(map(table.gives_age, rest)))


def _names_a_group(table: ListTable, row: ListRow) -> bool:
    """Whether its words say so, or it stands above a repeated header as a title does above the first."""
    label = row.filled[0]
    if table.gives_age(row) or any(table.cell(row, column) not in ("", label) for column in NAME_COLUMNS):
        return False
    if sounds_like_a_title(label):
        return True
    is_above_a_header = row.number + 1 in table.repeated_headers and len(row.filled) == 1
    return is_above_a_header and bool(table.titles) and any(map(table.gives_age, table.rows))
