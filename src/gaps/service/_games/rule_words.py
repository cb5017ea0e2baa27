"""Rules in words, and as data for a front end to look moves up in."""

from dataclasses import asdict, replace
from functools import lru_cache
from typing import Final, cast

from gaps.core import GAMES, RANK_NAMES, Position, Rules
from gaps.deals import list_length
from gaps.i18n import Message, message
from gaps.service.protocol import Fits, RulesView

_STANDARD: Final = GAMES["gaps"]
_MAIN_GAMES: Final = ("addiction", "montana")


@lru_cache(maxsize=64)
def fits_view(start: Position) -> Fits:
    """Which card each gap takes, in a game with this start."""
    after, before, starts = start.fits
    return {
        "after": {str(lead): str(card) for lead, card in after.items()},
        "before": {str(lead): str(card) for lead, card in before.items()},
        "starts": [list(map(str, twos)) for twos in starts],
        "hops": start.rules.hops or start.suits is not None,
    }


@lru_cache(maxsize=64)
def describe_rules(rules: Rules) -> RulesView:
    """The rules' values, with their title and their explanation."""
    words = {"text": str(rules), "title": rules_title(rules), "explanation": explain_rules(rules)}
    return cast(RulesView, {**words, **asdict(rules), "has_levels": list_length("easy", rules) > 0})


def rules_title(rules: Rules) -> list[Message]:
    """The name of the game that the player chose, then each way in which the rules differ."""
    name = _chosen_game(rules)
    return [message(f"game-{name}"), *(_change(word, rules) for word in rules.changes_from(name))]


def _chosen_game(rules: Rules) -> str:
    """A rare game is never named for rules that only resemble its own."""
    for candidate in (rules, replace(rules, ranks=_STANDARD.ranks)):
        for name, game in GAMES.items():
            if game == candidate:
                return name
    # A board that was pasted brings its own size, aces and suits to the game that was chosen.
    plain = replace(rules, ranks=_STANDARD.ranks, aces=False, suits=None)
    return next((name for name in _MAIN_GAMES if GAMES[name] == plain), "gaps")


def _change(word: str, rules: Rules) -> Message:
    """Puts into words one difference from a named game, such as `rounds=3`."""
    match word.partition("=")[0]:
        case "rounds" if rules.rounds:
            return message("with-rounds", count=rules.rounds)
        case "ranks":
            return message("with-ranks", top=RANK_NAMES[rules.ranks])
        case "suits" if rules.suits:
            return message("with-suits", suits=rules.suits)
    return message("with-" + word.replace("=", "-"))


def explain_rules(rules: Rules) -> list[Message]:
    """How to play under these rules, a sentence at a time."""
    top = RANK_NAMES[rules.ranks]
    lines = [
        message("rule-goal", top=top),
        message(f"rule-deal-{rules.first_deal}", columns=rules.ranks),
        message("rule-move"),
    ]
    if rules.two_way:
        lines.append(message("rule-two-way"))
    if rules.suits:
        lines.append(message("rule-fixed-suits", suits=rules.suits))
    elif rules.aces:
        lines.append(message("rule-aces"))
    else:
        lines.append(message("rule-twos" if rules.hops else "rule-twos-no-hops"))
    lines.append(message("rule-dead-two-way" if rules.two_way else "rule-dead", top=top))
    if rules.rounds == 1:
        return [*lines, message("rule-one-round")]
    return [
        *lines,
        message("rule-early-redeal" if rules.early_redeal else "rule-redeal"),
        message(f"rule-gaps-{rules.gaps}"),
        message("rule-rounds", count=rules.rounds) if rules.rounds else message("rule-no-limit"),
    ]
