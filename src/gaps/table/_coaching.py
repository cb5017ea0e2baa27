"""The coach's answers about the position on the table. None of them waits for a search."""

from gaps.table._advice import advise
from gaps.table._messages import Data
from gaps.table._ports import Coach
from gaps.table._round_verdicts import round_verdicts
from gaps.table._sitting import Sitting, round_start

_SIMPLE_CLAIMS = {
    "ready": "hint-simple-thinking",
    "starting": "hint-simple-starting",
    "absent": "hint-simple-absent",
}


def hint(sitting: Sitting, coach: Coach) -> Data:
    """The best advice known now. `improving` says that asking again may bring better."""
    position = sitting.game.position
    if not position.is_over:
        coach.think(sitting.saved.id, position)
    knowledge = coach.known(position)
    advice = advise(sitting.game, knowledge, coach.simple_action, _SIMPLE_CLAIMS[coach.state])
    settled = position.is_over or coach.state == "absent" or (knowledge and knowledge.settled)
    return {**advice, "improving": not settled}


def outlook(sitting: Sitting, coach: Coach) -> Data:
    """Can this round still be won? If not, `back_to` is the last cursor known to be winnable."""
    game, position = sitting.game, sitting.game.position
    verdicts = round_verdicts(game, range(round_start(game), game.cursor + 1), coach)
    can_think = coach.state != "absent"
    if verdicts.last_winnable == game.cursor:
        return {"answer": "yes", "back_to": None, "improving": False}
    if verdicts.first_lost is not None:
        if verdicts.next_probe:
            coach.think(f"{sitting.saved.id}/back", verdicts.next_probe, verdict_only=True)
        improving = can_think and verdicts.next_probe is not None
        return {"answer": "no", "back_to": verdicts.last_winnable, "improving": improving}
    coach.think(sitting.saved.id, position)
    knowledge = coach.known(position)
    thinking = can_think and not (knowledge and knowledge.settled)
    return {"answer": "thinking" if thinking else "unknown", "back_to": None, "improving": thinking}
