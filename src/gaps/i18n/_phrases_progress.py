"""What is said of days, medals and personal bests."""

from gaps.i18n._language import N_, Nn_

PROGRESS: dict[str, str | tuple[str, str]] = {
    "medal-gold": Nn_("Gold: {count} round, par {par}.", "Gold: {count} rounds, par {par}."),
    "medal-silver": Nn_("Silver: {count} round, par {par}.", "Silver: {count} rounds, par {par}."),
    "medal-bronze": Nn_("Bronze: {count} round, par {par}.", "Bronze: {count} rounds, par {par}."),
    "with-the-coach": N_("With the coach's help."),
    "without-the-coach": N_("Without the coach."),
    "first-win": N_("Your first win under these rules!"),
    "best-rounds-now": N_("Your fewest rounds yet!"),
    "best-rounds": Nn_("Your best is {count} round.", "Your best is {count} rounds."),
    "share-title": N_("{game}: {title}"),
    "share-rounds": N_("Cards home, round by round: {homes}"),
    "not-graded": N_("This deal can be won in one round. These rules have no easy or hard deals."),
    "par-rounds": Nn_("Par is {count} round.", "Par is {count} rounds."),
    "par-home": Nn_("Par is {count} card home.", "Par is {count} cards home."),
    "medal-missed": N_("Not won. Par is {par}."),
    "medal-home-gold": N_("Gold: all cards home, par {par}."),
    "medal-home-silver": N_("Silver: {count} home, par {par}."),
    "medal-home-bronze": N_("Bronze: {count} home, par {par}."),
    "medal-home-missed": N_("No medal: {count} home, par {par}."),
    "day-late": N_("Played after its day, so it does not count for your days in a row."),
    "button-play": N_("Play"),
    "button-resume": N_("Resume"),
    "button-again": N_("Play again"),
    "ending-won": N_("You won!"),
    "ending-solved": N_("Solved!"),
    "ending-lost": N_("Not this time"),
    "best-seconds-now": N_("Your best time yet!"),
    "best-seconds": N_("Your best time is {time}."),
    "best-home-now": N_("Your most cards yet without a win!"),
    "best-home": N_("Your best without a win is {count}."),
    "form": N_(
        "Your last {games} wins: {won} in the first round, and {rounds} rounds on average. The "
        "{games} before: {earlier_won} in the first round, and {earlier_rounds} rounds."
    ),
    "decimal": N_("{whole}.{tenths}"),
    "result": N_("{who}: {reason}. Moves: {moves}. Time: {time}."),
    "you": N_("You"),
    "friend": N_("Your friend"),
    "friend-numbered": N_("Friend {number}"),
    "set-by-hand": N_("Some cards of that game were set by hand."),
    "no-records-by-hand": N_("You dealt some cards yourself, so this sets no record."),
    "day-is-plain-gaps": N_(
        "The game that you chose has no deal of the day. This one has the standard rules of Gaps."
    ),
    "friend-challenge": N_("Can you do better?"),
    "friend-round": N_("After round {round} your friend had {count} home."),
    "friend-tied": N_("It is a tie."),
    "friend-beaten": N_("You did better!"),
    "friend-ahead": N_("Your friend did better."),
    "no-scale": N_(
        "This deal can be won in one round. Under these rules, Play does not fit deals to your "
        "level."
    ),
}
