"""Finds the rows of a layout in free text and splits them into words."""

import re

from gaps.formats._spelling import are_halves_of_a_card, card_named, is_gap

Row = list[str]
"""A row's words. An empty string is an empty cell between separators."""

_COMMENT = re.compile(r"#|//")
_ROW_LABEL = re.compile(r"^ *(?:[^\W\d]{1,8} ?[1-4] ?[:.)]|[1-4] ?[:)]|[1-4]\.)(?=\s)")
# The last is the Greek question mark, which looks like a semicolon.
_SEPARATORS = ",;|\t\u037e"
_WORD = re.compile(rf"[^\s{_SEPARATORS}\"'“”‘’]+")
_SHORTEST_ROW = 4


def without_comment(line: str) -> str:
    return _COMMENT.split(line, maxsplit=1)[0]


def find_rows(text: str) -> list[Row]:
    """The lines that are mostly cards. Titles, notes and blank lines are passed over."""
    long_enough = (line for line in text.splitlines() if len(line) >= _SHORTEST_ROW - 1)
    lines = [_split(_ROW_LABEL.sub("", without_comment(line))) for line in long_enough]
    rows = [line for line in lines if _is_mostly_cards(line)]
    if len(rows) == 3:
        # Only in the shortest game can a row be all gaps; elsewhere that is a ruled line.
        return [line for line in lines if _is_mostly_cards(line) or _is_row_of_gaps(line)]
    if len(rows) == 1 and len(rows[0]) >= 4 * _SHORTEST_ROW and len(rows[0]) % 4 == 0:
        width = len(rows[0]) // 4
        return [rows[0][start : start + width] for start in range(0, 4 * width, width)]
    return rows


def _split(line: str) -> Row:
    separator = max(_SEPARATORS, key=line.count)
    row: Row = []
    for field in line.split(separator):
        words: Row = []
        for word in _WORD.findall(field):
            if words and are_halves_of_a_card(words[-1], word):
                words[-1] += word
            else:
                words.append(word)
        row += words or [""]
    return row


def _is_mostly_cards(line: Row) -> bool:
    words = [word for word in line if word]
    cards = sum(card_named(word) is not None for word in words)
    known = cards + sum(map(is_gap, words))
    return cards > 0 and len(line) >= _SHORTEST_ROW - 1 and 2 * known > len(words)


def _is_row_of_gaps(line: Row) -> bool:
    return len(line) == _SHORTEST_ROW and all(not word or is_gap(word) for word in line)
