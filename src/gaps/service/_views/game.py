"""What a front end is shown of a game in play: its line, its situation, and what can be done."""

from dataclasses import replace

from gaps.core import REDEAL, RESIGN, Game, Move, Rules, gathering
from gaps.i18n import Message, clock_text, message
from gaps.service._games.history import OpenGame, cell_names
from gaps.service._games.kinds import kind_of
from gaps.service._games.saved import SavedGame
from gaps.service._storage.rows import write_backup
from gaps.service._views.round_ends import finishing_moves, only_repetitions
from gaps.service._views.rules import describe_rules, fits_view, rules_title
from gaps.service._views.standings import rival_so_far
from gaps.service.protocol import Command, Commands, Ending, Line, RulesView, Situation, View


def table_view(opened: OpenGame, ending: Ending | None) -> View:
    saved, game, position = opened.saved, opened.game, opened.game.position
    kind, suggested = kind_of(saved), kind_of(saved).suggested(game)
    finish, dead_end = [] if saved.result else finishing_moves(position) or [], _dead_end(game)
    to_gather = gathering(position) if kind.has_real_cards and position.can_redeal else None
    return {
        "game": saved.id,
        "revision": saved.stamp,
        "backup": write_backup(opened),
        "name": kind.title,
        "is_exercise": kind.is_exercise,
        "rules": rules_view(saved, position.rules),
        "suits": position.suits,
        "fits": fits_view(game.start),
        "line": line_view(game, opened.actions),
        "first_round": saved.first_round,
        "cursor": game.cursor,
        "jumps": list(saved.jumps),
        "situation": situation(opened, bool(finish), dead_end),
        "ahead": dict(kind.situations),
        "commands": _commands(opened, finish, dead_end),
        "suggested": str(suggested) if suggested else None,
        "wants_advice": kind.is_judged,
        "has_real_cards": kind.has_real_cards,
        "gathering": to_gather
        and {
            "kept": cell_names(to_gather.kept),
            "cards": list(map(str, to_gather.cards)),
            "places": to_gather.places,
        },
        "ending": ending,
        "seconds": saved.seconds,
        "paused": saved.paused,
        "is_finished": saved.result is not None,
    }


def rules_view(saved: SavedGame, rules: Rules) -> RulesView:
    """An exercise has one round whatever the game, so its title names only how cards move."""
    title = rules_title(rules)
    if kind_of(saved).is_exercise:
        title = rules_title(replace(rules, rounds=None, early_redeal=False))
        title = [part for part in title if part["code"] not in _ABOUT_ROUNDS]
    return {**describe_rules(rules), "title": title}


_ABOUT_ROUNDS = ("with-rounds-unlimited", "with-no-early-redeal")


def line_view(game: Game, actions: list[str]) -> Line:
    redeals = [at for at, action in enumerate(actions, 1) if action.startswith(REDEAL)]
    deals = [cell_names(game.position_at(at).cells) for at in (0, *redeals)]
    return {"actions": " ".join(actions), "deals": deals}


def _dead_end(game: Game) -> Message | None:
    """Why a round that still has moves may as well end."""
    position = game.position
    if only_repetitions(position):
        return message("only-repetitions")
    if position.moves and all(position.is_home(move.card) for move in position.moves):
        return message("only-breaking")
    return None


def situation(
    opened: OpenGame, can_finish: bool = False, dead_end: Message | None = None
) -> Situation:
    saved, game, position = opened.saved, opened.game, opened.game.position
    kind, status = kind_of(saved), "resigned" if position.resigned else position.status
    if task := kind.task(game):
        return task
    figures = {
        "count": position.home,
        "rounds": position.round,
        "moves": game.moves_until(game.cursor),
        "time": clock_text(saved.seconds),
    }
    words = [message(each["code"], **figures) for each in kind.situations[status]["words"]]
    offers = kind.situations[status]["offers"]
    if saved.result and not position.is_over:
        words, offers = [message("looking-back")], []
    elif saved.result and saved.rivals:
        offers = ["compare", *offers]
    elif can_finish:
        words, offers = [message("can-finish")], ["finish"]
    elif dead_end:
        words, offers = [dead_end], ["redeal" if position.can_redeal else "resign"]
    elif not (saved.counted or kind.is_exercise or words):
        words = [message("outside-statistics")]
    return {"words": [*words, *rival_so_far(opened)], "offers": offers}


def _refused(code: str) -> Command:
    return {"refusal": message(code)}


def _commands(opened: OpenGame, finish: list[Move], dead_end: Message | None) -> Commands:
    saved, game, is_lost = opened.saved, opened.game, opened.game.position.status == "lost"
    is_exercise = kind_of(saved).is_exercise
    giving_up = message("confirm-resign" if saved.counted else "confirm-resign-uncounted")
    return {
        "redeal": _redeal(opened, dead_end),
        "resign": _refused("game-over")
        if saved.result or game.position.is_over
        else {"confirm": giving_up, "steps": [RESIGN]},
        # A finished game keeps its result, so restarting it begins another.
        "restart": {"request": {"do": "new", "start": {"by": "again", "game": saved.id}}}
        if saved.result
        else {"steps": ["seek 0"]},
        "round_start": {"steps": [f"seek {game.round_start}"]},
        "finish": {"steps": list(map(str, finish))} if finish else _refused("nothing-to-finish"),
        "play_on": {"request": {"do": "new", "start": {"by": "play-on", "game": saved.id}}}
        if is_lost and not is_exercise
        else _refused("not-lost"),
        "next": {"request": {"do": "new", "start": {"by": "after", "game": saved.id}}},
        "leave": {"request": {"do": "leave"}} if is_exercise else _refused("in-own-game"),
    }


def _redeal(opened: OpenGame, dead_end: Message | None) -> Command:
    position = opened.game.position
    if position.is_over:
        return _refused("game-over")
    if not position.can_redeal:
        return _refused("no-redeals-left" if position.redeals_left == 0 else "moves-remain")
    command: Command = {"request": {"do": "redeal", "game": opened.saved.id}}
    if position.moves and not dead_end:
        command["confirm"] = message("confirm-redeal", count=position.home)
    return command
