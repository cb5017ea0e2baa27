"""What the table and the coach say during play."""

from gaps.i18n._language import N_, Nn_

PLAY: dict[str, str | tuple[str, str]] = {
    "takes-higher": N_("This gap follows {left}, so it takes {card}."),
    "takes-lower": N_("This gap comes before {right}, so it takes {card}."),
    "takes-either": N_("This gap lies between {left} and {right}, so it takes {card} or {other}."),
    "takes-any-two": N_("A gap at the start of a row takes only a 2."),
    "takes-own-two": N_("This gap takes only its row's 2, which is {card}."),
    "dead-after-top": N_("This gap is dead: it follows {left}, and no card is higher."),
    "dead-after-gap": N_("This gap is waiting: the gap before it must be filled first."),
    "dead-after-top-both-ways": N_(
        "This gap is dead: no card is higher than {left}, and what comes after it takes none."
    ),
    "dead-after-gap-both-ways": N_(
        "This gap is waiting: it follows another gap, and what comes after it takes no card."
    ),
    "no-hops": N_("In this game, a 2 that starts a row stays there."),
    "not-a-gap": N_("There is no gap at {cell}: {card} is there."),
    "no-such-cell": N_("The table has no {cell}."),
    "card-not-in-play": N_("{card} is not on the table."),
    "choose-gap": N_("Choose the gap for {card}."),
    "choose-card": N_("Choose the card for this gap."),
    "leaves-run": N_("{card} is in a run. Choose again to move it all the same."),
    "moves-remain": N_("Moves remain: you can redeal once no gap takes a card."),
    "no-redeals-left": N_("No redeals are left."),
    "game-over": N_("The game is over."),
    "nothing-to-undo": N_("There is nothing to undo."),
    "nothing-to-redo": N_("There is nothing to redo."),
    "nothing-to-finish": N_("Finish works once only moves that extend runs are needed."),
    "round-over": Nn_(
        "The round is over. A redeal keeps the {count} card in a run and shuffles the rest.",
        "The round is over. A redeal keeps the {count} cards in runs and shuffles the rest.",
    ),
    "round-over-none": N_("The round is over. No card is home yet, so a redeal shuffles them all."),
    "round-ended": N_("The round is over."),
    "hindsight-won": N_("This round could have come out."),
    "hindsight-lost": N_("This round could not have come out."),
    "level-up": N_("You won the first round, so your level rises to {level}."),
    "level-down": N_("Round 1 was not won, so your level falls to {level}."),
    "confirm-redeal-none": N_("Moves remain. Redeal now? All the cards will be shuffled."),
    "confirm-redeal": Nn_(
        "Moves remain. Redeal now? Only the {count} card in a run will stay.",
        "Moves remain. Redeal now? Only the {count} cards in runs will stay.",
    ),
    "confirm-resign": N_("Give up? The game will count as lost."),
    "confirm-resign-uncounted": N_("Give up this game?"),
    "looking-back": N_("This game is over. A move from here starts a copy of it."),
    "attempt-kept": N_("Your earlier attempt is kept. You find it when you study this game."),
    "moves-kept-apart": N_(
        "This game went on in another window. Your moves here are kept: you find them when you "
        "study it."
    ),
    "rescue-thinking": N_("The coach is looking for where the win went…"),
    "only-repetitions": N_("Only repetitions remain: no order of moves brings another card home."),
    "can-finish": N_("Only moves that extend runs are needed now."),
    "won": N_("You won! Rounds: {rounds}. Moves: {moves}. Time: {time}."),
    "lost": N_("No moves and no redeals are left: the game is lost."),
    "resigned": N_("You gave up this game."),
    "outside-statistics": N_("This game is outside the statistics."),
    "puzzle": N_("Puzzle: win from here with no redeal. The obvious move loses."),
    "type-full-move": N_("Type the full move for {card}: {choices}"),
    "not-a-command": N_("“{word}” is no card and no command. Type “help” to see them."),
    "not-lost": N_("Only a lost game can be played on."),
    "try-another-move": N_("From here the round can still be won. Try another move."),
    "nothing-to-rescue": N_("No earlier position of this round is known to be better."),
    "origin-deal": N_("Deal {number}"),
    "origin-pysol": N_("PySolFC game {number}"),
    "origin-daily": N_("Deal of {date}"),
    "origin-puzzle": N_("Endgame puzzle"),
    "pick-easy": N_("Easy deal {number}"),
    "pick-medium": N_("Medium deal {number}"),
    "pick-hard": N_("Hard deal {number}"),
    "pick-puzzle": N_("Puzzle {number}"),
    "pick-lesson": N_("Lesson {number}"),
    "origin-layout": N_("Your layout"),
    "standing-unfinished": N_("Unfinished: round {round}, {home} of {total} home"),
    "standing-exercise": N_("An exercise"),
    "standing-lost": Nn_(
        "Lost in round {round}, with {count} card home",
        "Lost in round {round}, with {count} cards home",
    ),
    "standing-won": N_("Won in round {round}"),
    "standing-won-with-undo": N_("Won in round {round}, with undo"),
    "standing-won-with-coach": N_("Won in round {round}, with the coach"),
    "moved": N_("{card} moved to {cell}."),
    "not-saved-yet": N_("Your last moves are not saved yet. Keep this page open for now."),
    "begun-elsewhere": N_("This game was sent to you under way. You can carry it on."),
    "is-a-challenge": N_(
        "This deal is a friend's challenge. After each round you will see how they stood."
    ),
    "game-deleted": N_("That game was deleted."),
    "received-as-branch": N_(
        "You have this game already. The moves that came with it are kept: you find them when you "
        "study it."
    ),
    "early-moves-kept": N_(
        "You had this game already. The moves that you just made are kept: you find them when you "
        "study it."
    ),
    "received-went-on": N_("This is your game, with the moves that were made since you sent it."),
    "transfer-interrupted": N_("That was interrupted, and nothing was changed. Try again."),
    "outlook-yes": N_("This round can still be won."),
    "outlook-no": N_("This round cannot be won."),
    "outlook-thinking": N_("Can this round be won? Still thinking…"),
    "outlook-unknown": N_("The coach cannot tell whether this round can be won."),
    "coach-watching": N_("The coach is playing. Make any move to take over."),
    "away": N_("Gaps is not answering, so that cannot be done now. Your moves are kept."),
    "coach-starting": N_("The coach is getting ready. The first time, this takes half a minute."),
    "coach-looking": N_("The coach is looking for a deal…"),
    "coach-busy": N_("The coach has too many questions at once. Try again in a moment."),
    "none-found": N_("The coach found no such deal for these rules. Try again, or change them."),
    "not-saving": N_(
        "This game is not being saved: {path} is full, locked or read-only. You can play on."
    ),
    "database-damaged": N_(
        "Your saved games were damaged. All that could be read are still here, and the damaged "
        "file is kept as {path}."
    ),
    "store-failed": N_(
        "Your saved games cannot be read just now. Nothing is lost: try again later."
    ),
    "closing": N_("Gaps is closing."),
    "imported": Nn_("{count} game was added or updated.", "{count} games were added or updated."),
    "import-line": N_("The game on line {line} is damaged, so it was left out."),
    "game-damaged": N_("That saved game is damaged and cannot be opened."),
    "no-such-game": N_("There is no such saved game."),
    "only-breaking": N_("Only moves that break a run are left."),
    "origin-link": N_("A game from a link"),
    "origin-cards": N_("Your own cards"),
    "origin-turning-point": N_("Your turning point"),
    "pick-graded": N_("A winnable deal"),
    "chain": N_("In turn: {cards}."),
    "chain-won": N_("That wins."),
    "chain-dead": N_("Then the gap takes nothing."),
    "chain-choice": N_("Then there is a choice."),
    "chain-back": N_("Then the gap takes no new card."),
    "goes-first": N_("{card} goes at the start of a row."),
    "goes-after": N_("{card} goes after {other}."),
    "goes-after-last": N_("{card} goes after {other}, which is now at the end of its row."),
    "follows-already": N_("{card} already follows {other}."),
    "freed-by": N_("To move {card}, first play {in_turn}."),
    "redeal-notation": N_(
        "If you shuffle real cards, type redeal: and then each row's cells after its run, with "
        "- between cells, / between rows and _ for a gap."
    ),
    "redeal-rows": N_("A redeal has 4 rows, not {count}."),
    "redeal-row": N_("Row {row} needs {expected} cells after its run, not {count}."),
    "redeal-from-run": N_("{card} is in a run, so it stays where it is."),
    "redeal-twice": N_("{card} is dealt twice."),
    "redeal-gap": N_("These rules leave a gap at {cell}."),
    "redeal-missing": N_("These are not dealt: {cards}."),
    "caught-up": Nn_(
        "Gaps found the {count} move that leads here.",
        "Gaps found the {count} moves that lead here.",
    ),
    "caught-up-none": N_("The table was right already."),
    "caught-up-back": N_("The table stood like this earlier, so Gaps went back to it."),
    "caught-up-forward": N_(
        "The table stood like this before you went back, so Gaps returned to it."
    ),
    "caught-up-set": N_(
        "Gaps found no moves that lead here. The game goes on from your table, in round {round}."
    ),
    "caught-up-ended": N_("Gaps found no moves that lead here. Your table ends the game."),
    "table-round-past": N_(
        "The game is in round {round}, and a table cannot be in an earlier one."
    ),
    "table-round-limit": N_("A table cannot be in a later round than round {round}."),
    "games-set-aside": Nn_(
        "{count} saved game was damaged, and is left out.",
        "{count} saved games were damaged, and are left out.",
    ),
    "import-refused": N_(
        "These games could not be saved, so none was added. Make some room, and try again."
    ),
    "import-lines": N_("In all, {count} damaged lines were left out."),
}
