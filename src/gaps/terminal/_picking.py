"""Turns picked cells into moves: one pick where there is no choice, two where there is."""

from gaps.table import Data


class Picker:
    def __init__(self) -> None:
        self.selected: int | None = None
        self._choices: dict[int, Data] = {}

    def clear(self) -> None:
        self.selected, self._choices = None, {}

    @property
    def lit(self) -> list[int]:
        return [] if self.selected is None else [self.selected, *self._choices]

    def pick(self, view: Data, index: int) -> str | Data | None:
        """The action to play, or a message that says why not yet."""
        chosen, cancelled = self._choices.get(index), index == self.selected
        self.clear()
        if chosen or cancelled:
            return chosen["action"] if chosen else None
        cells, node = view["cells"], view["nodes"][0]
        card = cells[index]
        moves = [move for move in node["moves"] if move["card"] == card or move["to"] == index]
        if not moves:
            return {"code": "card-cannot-move", "card": card} if card else node["gaps"][str(index)]
        if len(moves) == 1 and not moves[0]["leaves_run"]:
            return str(moves[0]["action"])
        self.selected = index
        self._choices = {move["to"] if card else cells.index(move["card"]): move for move in moves}
        if len(moves) == 1:
            return {"code": "leaves-run", "card": moves[0]["card"]}
        return {"code": "choose-gap", "card": card} if card else {"code": "choose-card"}
