"""What the coach says: hints, reviews, puzzles and lessons in strategy."""

from gaps.i18n._language import N_, Nn_

COACH: dict[str, str | tuple[str, str]] = {
    "move-after": N_("{card} after {left}"),
    "move-before": N_("{card} before {right}"),
    "move-start-1": N_("{card} to start the first row"),
    "move-start-2": N_("{card} to start the second row"),
    "move-start-3": N_("{card} to start the third row"),
    "move-start-4": N_("{card} to start the fourth row"),
    "hint-move": N_("Play {move}."),
    "hint-move-now": N_("Play {card} now, before {other} moves."),
    "hint-redeal": N_("Redeal."),
    "hint-resign": N_("I see no useful move, so you may as well give up."),
    "hint-wins": N_("This wins the round."),
    "hint-best-redeal": Nn_(
        "No win this round, but you can have at least {count} card home.",
        "No win this round, but you can have at least {count} cards home.",
    ),
    "hint-keeps": Nn_(
        "No win this round, but you keep {count} card.",
        "No win this round, but you keep {count} cards.",
    ),
    "hint-no-win": N_("No win this round."),
    "picture-reading": N_("Reading the picture…"),
    "solution-wins": Nn_("Yes, in one move.", "Yes. The coach wins it in {count} moves."),
    "solution-keeps": Nn_(
        "The coach's moves leave one card home.", "The coach's moves leave {count} cards home."
    ),
    "hint-guess": N_("This is my best guess: I have no proof."),
    "hint-simple-thinking": N_("This is a simple hint: the coach is still thinking."),
    "hint-simple-starting": N_("This is a simple hint: the solver is still starting."),
    "hint-simple-absent": N_("This is a simple hint: the solver cannot run on this computer."),
    "reason-home": N_("It brings {card} home."),
    "reason-opens": N_("It opens a gap for {card}."),
    "reason-play-out": N_("It only plays the round out."),
    "goal-home": N_("Goal: bring {card} home."),
    "goal-home-after": N_("Goal: clear the cell after {other}, to bring {card} home."),
    "goal-home-start": N_("Goal: get {move}."),
    "goal-clear-after": N_("Goal: clear the cell after {other}, for {card}."),
    "goal-clear-before": N_("Goal: clear the cell before {other}, for {card}."),
    "goal-clear-start": N_("Goal: make room for {move}."),
    "goal-room": N_("Goal: move {other} away, since {card} will need its cell."),
    "goal-lead": N_("Goal: move {other} to where {card} can join it."),
    "goal-in-time": N_("Goal: play {card} before {other} moves."),
    "breaks-run-rebuilt": N_("It breaks a run, but those cards come home again."),
    "breaks-run-for-more": N_("It breaks a run, but more cards come home in the end."),
    "breaks-run-for-room": N_("It breaks a run, to leave more room after the redeal."),
    "step-move": N_("{number}.\u00a0{move}"),
    "coach-keeps-little": N_(
        "The coach keeps few cards, since it wins more often with more room. People should keep "
        "many."
    ),
    "safe-won": N_("{move} keeps the win."),
    "safe-lost": N_("{move} loses the round."),
    "safe-unknown": N_("{move} is not yet known."),
    "safe-legend": N_("✓ keeps the win · ★ the easiest · ✕ loses it · ? not yet known"),
    "aids-off": N_("The coach's marks are now off, so that this game is your own."),
    "review-thinking": N_("The coach is going through the game…"),
    "review-kept": Nn_(
        "Round {round}: you kept {home}; at least {count} was possible.",
        "Round {round}: you kept {home}; at least {count} were possible.",
    ),
    "review-kept-most": N_("Round {round}: you kept {home}, and the coach found no more."),
    "review-corrected": N_(
        "Round {round}, until the table was corrected: {home} home, and {most} were possible."
    ),
    "review-kept-only": N_("Round {round}: you kept {home}."),
    "review-won": N_("Round {round}: you won."),
    "review-mistake": N_("Round {round} could be won until move {number}, when you played {move}."),
    "review-mistake-redeal": N_("Round {round} could still be won when you redealt."),
    "review-mistake-resign": N_("Round {round} could still be won when you gave up."),
    "review-better": N_("One win starts with {move}."),
    "kind-named": N_("{kind}."),
    "kind-wrong-two": N_("A wrong move with a 2"),
    "kind-left-early": N_("A card left too early"),
    "kind-gap-spent": N_("A gap was spent too early"),
    "why-followed": N_("{other} should have waited until {card} had come after it."),
    "why-preceded": N_("{other} should have waited until {card} had come before it."),
    "why-gap": N_("{other} took the gap that {card} needed later."),
    "why-row": N_("{card} was needed later, to start another row."),
    "why-frees": N_("Playing {move} soon frees {card}. Your move does not."),
    "why-stuck-none": N_("After {card}, no card could move."),
    "why-stuck": Nn_(
        "After {card}, only one more move was possible.",
        "After {card}, at most {count} more moves were possible.",
    ),
    "why-keeps-going": N_("Playing {move} keeps things going."),
    "why-not-short": N_("The coach knows no short reason for it."),
    "shown-followed": N_("{other} has gone, so {card} cannot come after it there."),
    "shown-preceded": N_("{other} has gone, so {card} cannot come before it there."),
    "shown-gap": N_("Now {card} needs the gap that {other} has filled."),
    "shown-row": N_("Now {card} cannot move to the row that needs it."),
    "shown-stuck": N_("Now no card can move."),
    "shown-still-stuck": N_("{card} still cannot move."),
    "shown-moved": N_("{card} has moved, and the round can still be won."),
    "shown-winnable": N_("The round goes on, and can still be won."),
    "way-yours": N_("Where your move leads:"),
    "way-better": N_("Where the better move leads:"),
    "only-move": N_("Here only your move kept the win: {move}."),
    "only-moves-none": N_("The coach found no place where only your move kept the win."),
    "only-moves": Nn_(
        "In at least one place, only your move kept the win.",
        "In at least {count} places, only your move kept the win.",
    ),
    "review-doubt": N_(
        "Round {round} could still be won before move {number}; where the win went is not proven."
    ),
    "review-clean": N_("The coach found no round that was thrown away."),
    "puzzle-in": N_("Win from here with no redeal. It can be done in {count} moves."),
    "win-is-gone": N_("The win is gone. Go back, and try another move."),
    "mistake-task": N_("Here your move lost the round. Find one that keeps the win."),
    "mistake-yes": N_("Right: that keeps the win!"),
    "mistake-thinking": N_("The coach is checking your move…"),
    "mistake-unknown": N_("The coach cannot tell whether that keeps the win."),
    "tip-wrong-two": N_("Of the 2s that fit a gap, choose one that leaves a live gap."),
    "tip-left-early": N_(
        "Let a card wait if the next of its suit can soon come after it, and leave a live gap."
    ),
    "tip-gap-spent": N_("Keep a gap for later if the card that fits it would leave a dead one."),
    "commonest-mistake": N_("Your commonest mistake, in {count} of {total} lost rounds: {kind}."),
    "practise-own": Nn_(
        "One place where you lost a round, and then puzzles",
        "{count} places where you lost a round, and then puzzles",
    ),
    "practise-kind": N_("Puzzles for your commonest mistake"),
    "practise-any": N_("Puzzles that suit your level"),
    "strategy-done": N_("Well done!"),
    "strategy-astray": N_("The lesson goes another way. Undo to come back to it."),
    "strategy-dead-gap": N_("{card} leaves a dead gap, behind {other}."),
    "strategy-chain-ask": N_(
        "Each move leaves a gap, which takes another card. Which card starts a chain that brings "
        "one home?"
    ),
    "strategy-chain-ask-next": N_("Which card goes into the gap that it left?"),
    "strategy-chain-wrong": N_("{card} starts another chain, which brings no card home."),
    "strategy-backwards-ask": N_(
        "{card} belongs where {other} is. Which move helps to clear that cell?"
    ),
    "strategy-backwards-ask-next": N_("Which move comes next, to bring {card} home?"),
    "strategy-backwards-wrong": N_("{card} does not help to clear the cell for {other}."),
    "strategy-kings-ask": N_(
        "{card} can move, but see what stands before it. Which card should move first?"
    ),
    "strategy-kings-ask-next": N_("Which card can move now, and keeps that gap alive?"),
    "strategy-kings-wrong": N_("{card} does nothing for the gap that {other} will leave."),
    "strategy-twos-ask": N_("Any 2 can start the first row. Which one brings {other} home too?"),
    "strategy-twos-ask-next": N_("Which 2 should start a run in the new gap?"),
    "strategy-twos-wrong": N_("After {card}, {other} is still not home."),
    "strategy-twos-wrong-next": N_("{card} starts no new run."),
    "strategy-ending-ask": N_("No win is left. Which move ends with more cards home?"),
    "strategy-ending-ask-next": N_("Which card comes home now?"),
    "strategy-ending-wrong": N_(
        "After {card} only {home} cards come home. The other move brings more."
    ),
    "strategy-chain-title": N_("Follow a chain"),
    "strategy-chain-first": N_("Play {card}, and follow the gap that each move leaves."),
    "strategy-chain-next": N_("The gap that it left takes {card}. Play it."),
    "strategy-chain": N_(
        "Before you move, follow each gap's chain with your eye, and choose the one that brings "
        "cards home."
    ),
    "strategy-backwards-title": N_("Work backwards"),
    "strategy-backwards-first": N_(
        "{card} belongs where {other} is, and {other} needs the cell of {right}. Before {other}"
        " leaves, let the next club follow it: make room with {left}."
    ),
    "strategy-backwards-next": N_("The cell for {card} is free. Play it."),
    "strategy-backwards": N_(
        "Start from the cell after a run. Ask where the card in the way must go, and so on, until "
        "you reach a gap."
    ),
    "strategy-kings-title": N_("Gaps behind Kings"),
    "strategy-kings-first": N_(
        "{card} can move, but its gap would be dead, behind {other}. Play the King first."
    ),
    "strategy-kings-next": N_("Now play {card}: the gap that it leaves stays alive."),
    "strategy-kings": N_(
        "Before you move a card, look at the one before it. If that is a King, the gap will die, "
        "so try other moves first."
    ),
    "strategy-twos-title": N_("Which 2, and when to hop"),
    "strategy-twos-first": N_(
        "{card} is home, but in the first row {other} is waiting for it. Move {card} there."
    ),
    "strategy-twos-next": N_(
        "Either 2 fits the new gap, but one stands behind a King. Play the other: {card}."
    ),
    "strategy-twos": N_(
        "Choose the 2 that leaves a live gap. Move a 2 to another row only if more cards come home "
        "at once."
    ),
    "strategy-ending-title": N_("The end of a lost round"),
    "strategy-ending-first": N_(
        "No win is left, so count cards. {other} first ends with {home} home, and {card} with "
        "{total}. Play {card}."
    ),
    "strategy-ending-next": N_("Now {card} comes home. Play it."),
    "strategy-ending": N_(
        "Once two gaps are dead, few orders are left. Think each to its end, and take the one that "
        "brings most cards home."
    ),
    "hint-keeps-win": N_("This keeps the win."),
    "goal-gap": N_("Goal: open a gap that {card} will need."),
    "breaks-run": N_("It breaks a run."),
    "step-move-breaks": N_("{number}.\u00a0{move} (breaks a run)"),
    "safe-easiest": N_("{move} keeps the win, and is the easiest."),
    "mistake-again": N_("That is the move that you played. It loses the round."),
    "dead-end": N_("No card can move. Go back, and try another way."),
    "solved": N_("Solved!"),
    "study-won": N_("This line wins in round {round}."),
    "line-game": N_("Your game"),
    "line-branch": N_("Move {number}: {move}"),
    "line-branch-other": N_("After move {number}: no more moves in that round"),
    "confirm-study": N_("This game is not over, so studying it counts as the coach's help."),
    "too-many-branches": N_(
        "A game keeps at most {most} moves in its branches, so this one is not kept."
    ),
    "coach-redeals": Nn_(
        "The coach will now redeal, with {count} card home.",
        "The coach will now redeal, with {count} cards home.",
    ),
    "review-kept-winnable": N_("Round {round}: you kept {home}, and it could be won."),
}
