"""The names of the games, and the sentences that explain their rules."""

from gaps.i18n._language import N_, Nn_

RULES: dict[str, str | tuple[str, str]] = {
    "game-gaps": N_("Gaps"),
    "game-one-deal": N_("One Deal"),
    "game-fixed-suit": N_("Fixed Suit"),
    "game-montana": N_("Montana"),
    "game-aisleriot": N_("Aisleriot"),
    "game-addiction": N_("Addiction"),
    "game-spaces": N_("Spaces"),
    "game-station": N_("Station"),
    "game-free-parking": N_("Free Parking"),
    "game-house-of-commons": N_("House of Commons"),
    "game-blue-moon": N_("Blue Moon"),
    "game-red-moon": N_("Red Moon"),
    "game-galary": N_("Galary"),
    "about-gaps": N_("The standard game: redeal as often as you need."),
    "about-one-deal": N_("One round, with no redeal."),
    "about-fixed-suit": N_("One round, and each row has its own suit."),
    "about-montana": N_("Three rounds; you may redeal early."),
    "about-aisleriot": N_("GNOME's Gaps: three rounds, and a 2 stays in the row it starts."),
    "about-addiction": N_("Four rounds, with random gaps."),
    "about-spaces": N_("Three rounds, with random gaps."),
    "about-station": N_("Three rounds; a redeal leaves the gaps at the rows' ends."),
    "about-free-parking": N_("Three rounds, two-way. Also called Moonlight."),
    "about-house-of-commons": N_("Two rounds, with cards up to 10."),
    "about-blue-moon": N_("Three rounds; the aces give the rows their suits. Also called Rangoon."),
    "about-red-moon": N_("Three rounds, with fixed suits; each row starts with a gap."),
    "about-galary": N_("Red Moon, played two-way."),
    "about-two-way": N_(
        "The standard game, where a gap also takes the card that comes before the next one."
    ),
    "about-random-gaps": N_("The standard game, where a redeal leaves the gaps anywhere."),
    "with-two-way": N_("two-way"),
    "with-no-two-way": N_("one-way"),
    "with-gaps-random": N_("random gaps"),
    "with-gaps-after-run": N_("gaps after the runs"),
    "with-gaps-last-column": N_("gaps at the ends of the rows"),
    "with-early-redeal": N_("early redeal"),
    "with-no-early-redeal": N_("no early redeal"),
    "with-rounds": Nn_("{count} round", "{count} rounds"),
    "with-rounds-unlimited": N_("unlimited rounds"),
    "with-ranks": N_("cards up to {top}"),
    "with-suits": N_("rows {suits}"),
    "with-suits-free": N_("no fixed suits"),
    "with-aces": N_("with aces"),
    "with-no-aces": N_("without aces"),
    "with-hops": N_("2s may change rows"),
    "with-no-hops": N_("2s stay in their rows"),
    "with-first-deal-plain": N_("plain first deal"),
    "with-first-deal-column-one": N_("rows start with gaps"),
    "rule-goal": N_("Put each row in order: one suit, from 2 up to {top}."),
    "rule-deal-plain": N_(
        "The cards lie face up in 4 rows of {columns}. The aces are taken out and leave four gaps."
    ),
    "rule-deal-column-one": N_(
        "The cards lie face up in 4 rows of {columns}, each with a gap at its start."
    ),
    "rule-move": N_(
        "A gap takes the card that follows the one before it: same suit, one rank higher."
    ),
    "rule-two-way": N_(
        "A gap also takes the card that leads to the one after it: same suit, one rank lower."
    ),
    "rule-twos": N_(
        "A gap at the start of a row takes any 2. The 2 and the cards that follow it are a run."
    ),
    "rule-twos-no-hops": N_(
        "A gap at the start of a row takes any 2 that starts no other. The 2 and the cards that "
        "follow it are a run."
    ),
    "rule-fixed-suits": N_(
        "In order, the rows are {suits}. Each starts with its own 2, which begins a run."
    ),
    "rule-aces": N_(
        "The ace before each row gives its suit. After it comes that 2, which begins a run."
    ),
    "rule-dead": N_(
        "A gap after a {top} is dead, and shows striped. One after another gap waits for that."
    ),
    "rule-dead-two-way": N_(
        "Nothing follows a {top} and nothing comes before a 2, so some gaps are dead."
    ),
    "rule-one-round": N_("There is no redeal: when no gap takes a card, the game is lost."),
    "rule-redeal": N_(
        "When no gap takes a card, the round is over and you redeal: the runs stay, and all other "
        "cards are shuffled."
    ),
    "rule-early-redeal": N_(
        "You may redeal at any time: the runs stay, and all other cards are shuffled."
    ),
    "rule-gaps-after-run": N_("After a redeal, each row has a gap right after its run."),
    "rule-gaps-random": N_("After a redeal, the gaps may be anywhere."),
    "rule-gaps-last-column": N_("After a redeal, the gaps are at the ends of the rows."),
    "rule-rounds": Nn_(
        "You have {count} round. If it ends before the rows are in order, the game is lost.",
        "You have {count} rounds. If the last ends before the rows are in order, the game is lost.",
    ),
    "rule-no-limit": N_("Redeal as often as you need. The fewer rounds you take, the better."),
}
