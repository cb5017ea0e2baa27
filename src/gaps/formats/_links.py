"""Finds a link in a text: one that Share made, or one that names a deal, such as `?deal=7`."""

import re
from typing import Final
from urllib.parse import parse_qsl, urlencode

from gaps.core import Game, GapsError, Rules
from gaps.deals import DealName
from gaps.formats._decoding import read_number
from gaps.formats._game_links import Link as Link
from gaps.formats._game_links import numbered_game, read_game_link, write_game_link
from gaps.formats._layout import read_text

_GAME_LINK: Final = re.compile(r"[?&]g=([0-9A-Za-z]*+)(?:-([0-9A-Za-z]++))?")
_QUERY: Final = re.compile(r"\?([^\s<>\"#]*+)")
_ESCAPED_AMPERSAND: Final = re.compile(r"&(?:amp;)++")
_KEYS_OF_A_DEAL: Final = {"deal", "pysol", "pick", "layout", "rules"}


def find_link(text: str) -> Link | None:
    """The first sound link in `text`, under any address. Other sites use the key `g` too."""
    text = _ESCAPED_AMPERSAND.sub("&", text)
    refusals = []
    for digits, cards in dict.fromkeys(_GAME_LINK.findall(text)):
        try:
            return read_game_link(digits, cards)
        except GapsError as refusal:
            refusals.append((len(digits), refusal))
    for written in _QUERY.findall(text):
        query = dict(parse_qsl(written.rstrip(".,;!?)"), keep_blank_values=True))
        if query.keys() & _KEYS_OF_A_DEAL:
            return _read_deal_link(query)
    if refusals:
        # The longest is the likeliest to be ours.
        raise max(refusals, key=lambda each: each[0])[1]
    return None


def write_deal_link(game: Game, name: str) -> str:
    """A link that names the start of `game`. `name` is as in a `Link`."""
    if name in ("layout", "cards", "puzzle"):
        return write_game_link(game.until(0), name)
    query = {name: str(game.seed)} if name in ("deal", "pysol") else {"pick": name}
    return "?" + urlencode({**query, "rules": str(game.start.rules)})


def _read_deal_link(query: dict[str, str]) -> Link:
    rules = Rules.parse(query.get("rules", "gaps"))
    if "layout" in query:
        seed = read_number(query.get("seed", "0"), "bad-seed")
        reading = read_text(query["layout"])
        game = Game(reading.position(rules, reading.suits), seed)
        return Link(rules, game, "puzzle" if query.get("origin") == "puzzle" else "layout")
    for origin in ("pysol", "deal"):
        if origin in query:
            number = read_number(query[origin], f"bad-{origin}-number")
            return Link(rules, numbered_game(origin, number, rules), origin)
    name = query.get("pick", "random")
    if name.replace("-", "").isalpha():
        return Link(rules, None, name)
    return Link(rules, DealName.parse(name).game(rules), name)
