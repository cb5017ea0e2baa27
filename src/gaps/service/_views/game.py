"""What a front end is shown of a game in play: its line, its situation, and what can be done."""

from gaps.core import RESIGN, Game, Move, Rules, lays_out_cards
from gaps.i18n import Message, clock_text, message
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import kind_of, refusal
from gaps.service._games.rule_words import describe_rules, fits_view
from gaps.service._games.saved import SavedGame, cell_names
from gaps.service._storage.rows import write_backup
from gaps.service._views.round_ends import finishing_moves, is_played_out, only_repetitions
from gaps.service._views.standings import rival_so_far
from gaps.service.protocol import Command, Commands, Ending, Line, RulesView, Situation, View


def game_view(opened: OpenGame, ending: Ending | None, news: list[Message]) -> View:
    """All that a front end needs to show the game, and to play on in it."""
    saved, game, position = opened.saved, opened.game, opened.game.position
    kind = kind_of(saved)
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
        "moves": game.moves_until(game.cursor),
        "jumps": list(saved.jumps),
        "situation": situation(opened, news),
        "ahead": dict(kind.situations),
        "commands": _commands(opened),
        "wants_advice": kind.is_judged or (is_played_out(position) and not kind.is_exercise),
        "has_real_cards": kind.has_real_cards,
        "gathering": kind.gathering(position),
        "ending": ending,
        "seconds": saved.seconds,
        "paused": saved.paused,
        "is_finished": saved.result is not None,
    }


def rules_view(saved: SavedGame, rules: Rules) -> RulesView:
    """The rules, under the title that this kind of game gives them."""
    return {**describe_rules(rules), "title": kind_of(saved).rules_title(rules)}


def line_view(game: Game, actions: list[str]) -> Line:
    """A line's actions, with the table at its start and after each redeal or correction."""
    starts = [at + 1 for at in range(len(actions)) if lays_out_cards(game.action_at(at))]
    deals = [cell_names(game.position_at(at).cells) for at in (0, *starts)]
    return {"actions": " ".join(actions), "deals": deals}


def _dead_end(game: Game) -> Message | None:
    """Why a round that still has moves may as well end."""
    position = game.position
    if only_repetitions(position):
        return message("only-repetitions")
    if position.moves and all(position.is_home(move.card) for move in position.moves):
        return message("only-breaking")
    return None


def _finish(opened: OpenGame) -> list[Move]:
    return [] if opened.saved.result else finishing_moves(opened.game.position) or []


def situation(opened: OpenGame, news: list[Message]) -> Situation:
    """What to say of the present position, with any `news` after it, and which buttons to offer."""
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
    elif saved.result:
        # The ending has the news.
        news, offers = [], ["compare", *offers] if saved.rivals else offers
    elif _finish(opened):
        words, offers = [message("can-finish")], ["finish"]
    elif dead_end := _dead_end(game):
        words, offers = [dead_end], ["redeal" if position.can_redeal else "resign"]
    elif not words:
        words = kind.statistics_remarks()
    return {"words": [*words, *news, *rival_so_far(opened)], "offers": offers}


def _commands(opened: OpenGame) -> Commands:
    """What each button would do in the present position."""
    kind, finish = kind_of(opened.saved), _finish(opened)
    return {
        "redeal": _redeal(opened),
        "resign": _resign(opened),
        "restart": _restart(opened.saved),
        "round_start": {"steps": [f"seek {opened.game.round_start}"]},
        "finish": {"steps": list(map(str, finish))} if finish else refusal("nothing-to-finish"),
        "play_on": kind.play_on_command(opened.game.position),
        "next": {"request": {"do": "new", "start": {"by": "after", "game": opened.saved.id}}},
        "leave": kind.leave_command(),
    }


def _resign(opened: OpenGame) -> Command:
    if opened.saved.result or opened.game.position.is_over:
        return refusal("game-over")
    question = "confirm-resign" if opened.saved.counted else "confirm-resign-uncounted"
    return {"confirm": message(question), "steps": [RESIGN]}


def _restart(saved: SavedGame) -> Command:
    if saved.result:
        # A finished game keeps its result, so restarting it begins another.
        return {"request": {"do": "new", "start": {"by": "again", "game": saved.id}}}
    return {"steps": ["seek 0"]}


def _redeal(opened: OpenGame) -> Command:
    """The Redeal button. It asks first while useful moves remain."""
    position = opened.game.position
    if position.is_over:
        return refusal("game-over")
    if not position.can_redeal:
        return refusal("no-redeals-left" if position.redeals_left == 0 else "moves-remain")
    command: Command = {"request": {"do": "redeal", "game": opened.saved.id}}
    if position.moves and not _dead_end(opened.game):
        command["confirm"] = message("confirm-redeal", count=position.home)
    return command
