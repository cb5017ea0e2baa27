"""Why input was refused, or why a job could not be done."""

from gaps.i18n._language import N_, Nn_

ERRORS: dict[str, str | tuple[str, str]] = {
    # Rules and numbers
    "unknown-game": N_("There is no game called “{word}”."),
    "bad-rule": N_("“{word}” is not a rule of Gaps."),
    "bad-rounds": N_("Rounds must be a number from 1 to {most}, or “unlimited”."),
    "bad-ranks": N_("The highest rank must be from 4 to 13."),
    "bad-suits": N_("“{word}” is not an order of suits. Give C, D, H and S, once each."),
    "needs-aces": N_(
        "In this game the aces give the rows their suits. Put the four aces in the layout, or "
        "give the suits of the rows."
    ),
    "suits-from-aces": N_(
        "Its aces give the rows their suits, {suits}, and its cards go up to {top}. The other "
        "rules stay as they are."
    ),
    "round-past-limit": Nn_(
        "This position is in round {round}, but these rules have only {count} round.",
        "This position is in round {round}, but these rules have only {count} rounds.",
    ),
    "other-rules": N_("Its own rules are “{stated}”. It is read as “{used}”, as you asked."),
    "other-suits": N_("Its rows have the suits {stated}. They are replaced by {used}."),
    "suits-dropped": N_("Its rows have the suits {suits}. In this game any row takes any suit."),
    "other-seed": N_("Its own seed is {stated}. The redeals now come from seed {used}."),
    "bad-deal-number": N_("A deal number is a whole number from 1 up, of at most 18 digits."),
    "bad-pysol-number": N_(
        "A PySolFC game number is a whole number from 1 up, of at most 20 digits."
    ),
    "bad-seed": N_("A seed is a whole number of at most 20 digits."),
    "bad-range": N_("The range “{word}” runs backwards."),
    "bad-pick": N_(
        "“{word}” names no deal. Names look like easy-12, medium-3, hard-40, puzzle-17 or "
        "daily-2026-12-25."
    ),
    "no-such-pick": N_("For these rules, that list goes from 1 to {most}."),
    "no-list": N_("These rules have no numbered deals or puzzles."),
    "no-daily": N_("The deal of the day needs the standard first round."),
    "in-own-game": N_("This is your own game."),
    "day-too-early": N_("The deals of the day begin on {date}."),
    "day-to-come": N_("The deal of {date} is not out yet."),
    "bad-limit": N_("{name} must be at least {least}."),
    "bad-chance": N_("{name} must be from 0 to {most}."),
    # Layouts
    "bad-layout": N_("This layout cannot be played:"),
    "no-layout": N_("No layout was found. A layout is four lines of cards, such as: 5D 10H -- QS"),
    "too-many-lines": N_("This has over {most} lines of cards. Keep only the layout's four rows."),
    "row-count": Nn_(
        "It has {count} row of cards, and a layout has 4.",
        "It has {count} rows of cards, and a layout has 4.",
    ),
    "row-length": Nn_(
        "Row {row} has {count} cell, not {expected}.",
        "Row {row} has {count} cells, not {expected}.",
    ),
    "cell-count": Nn_(
        "It has {count} cell, not {expected}.", "It has {count} cells, not {expected}."
    ),
    "doubled": N_("{name} stands more than once: at {cells}."),
    "missing": N_("Missing: {name}."),
    "card-too-high": N_("{name} at {cells} is too high for a table of {ranks} columns."),
    "unknown-word": N_("“{word}” at {cell} is no card."),
    "unknown-word-near": N_("“{word}” at {cell} is no card. Did you mean {name}?"),
    "two-readings": N_(
        "This can be read in two ways, as different layouts. Keep only the four rows, and write "
        "each gap as --."
    ),
    "aces-or-gaps": N_(
        "Its aces may be the gaps, or may give the rows their suits. Write each gap as --."
    ),
    "aces-astray": N_(
        "It names aces that are neither gaps nor before the rows. Put one just before each row, "
        "or leave them out."
    ),
    "aces-move": N_(
        "Here the aces are cards that move, with four gaps besides. Gaps has no such game."
    ),
    # Files and records
    "in-file": N_("{path}: {reason}"),
    "no-such-file": N_("There is no file “{path}”."),
    "cannot-read": N_("“{path}” cannot be read."),
    "cannot-write": N_("“{path}” cannot be written. Check the folder and the free space."),
    "too-large": N_("This is too large: the limit is {megabytes} MB."),
    "file-too-large": N_("“{path}” is too large to open here: the limit is {megabytes} MB."),
    "picture-too-large": N_("This picture is too large: the limits are 100 MB and 250 megapixels."),
    "picture-too-small": N_(
        "This picture is too small to read. Use the original, at its full size."
    ),
    "picture-damaged": N_("This cannot be opened as a picture. Use a JPEG, PNG or WebP file."),
    "picture-no-cards": N_(
        "No table of cards was found in this picture. Come closer, so that the cards fill it, "
        "and take it from above."
    ),
    "picture-no-rows": N_(
        "Four rows were not found in this picture. Get the whole table in, with no card over "
        "another."
    ),
    "picture-other-table": N_(
        "This picture does not show the runs that stay. Is it of your table, after the redeal?"
    ),
    "picture-unclear": N_(
        "Too many cards cannot be read. Get the whole table in, hold the phone still, and add "
        "light without glare. Each card needs its rank in a corner."
    ),
    "picture-no-reader": N_("Pictures cannot be read here now. You can tap the cards in."),
    "picture-needs-numba": N_("Reading a picture needs Numba, which this computer lacks."),
    "too-deep": N_("This is nested too deeply: the limit is {most} levels."),
    "not-text": N_("This is not text. Save it as plain text or CSV."),
    "pysol-save": N_("This is a game saved by PySolFC. Give its game number in place of the file."),
    "bad-json": N_("This starts as JSON, but is broken at line {line}."),
    "json-without-layout": N_("This JSON has no “sequences” or “layout” with four lists of cards."),
    "json-value": N_("The value of “{word}” in this JSON cannot be right."),
    "not-a-card": N_("“{word}” is no card. Cards look like 7H, 10D or QS."),
    "not-an-action": N_("“{word}” is no move. Moves look like 7H@2.6, redeal or resign."),
    "bad-action": N_("Move {number} ({word}) is refused. {reason}"),
    "too-many-actions": N_("A game holds at most {most} moves."),
    "record-version": N_("This record has version {word}. Update Gaps to read it."),
    "record-line": N_("The record's line “{word}” is unknown or repeated."),
    "record-rules": N_("The record has no “rules:” line."),
    "record-start": N_("A record starts either from “deal:”, or from “layout:” and its “seed:”."),
    "not-an-archive": N_("This is not a file of games exported from Gaps."),
    "one-game-file": N_("This file holds one game. Open it under “With my own cards”."),
    "all-games-file": N_("This file holds all your saved games. Add it under My games."),
    "archive-version": N_("These games come from a newer Gaps. Update Gaps to import them."),
    "database-newer": N_("{path} comes from a newer Gaps and was left untouched. Update Gaps."),
    # The server
    "cannot-listen": N_("Gaps cannot serve on “{word}”: it is not an address of this computer."),
    "needs-token": N_(
        "To play here, open the full address that Gaps printed, or scan its QR code."
    ),
    "foreign-request": N_("Gaps answers only its own page, at the address that it printed."),
    "bad-request": N_("The table did not understand that request."),
    "server-error": N_("Something went wrong at the table. Your saved games are safe."),
    "link-damaged": N_("This link was cut short or changed. Ask for it again, and copy all of it."),
    "link-newer": N_("This link comes from a newer Gaps. Update Gaps to open it."),
    "link-too-long": N_("A link holds at most {most} characters."),
}

# Only the command line shows these, so they may name its flags.
COMMAND_ERRORS: dict[str, str | tuple[str, str]] = {
    "picture-uncertain": N_(
        "The picture was not read for certain. Mend the layout below, save it as a text file, "
        "and use that."
    ),
    "picture-doubts": N_("In doubt: {doubted}."),
    "picture-sideways": N_(
        "The rows run downwards, and nothing tells where they start. They were read from the top. "
        "You can also turn the picture."
    ),
    "ranks-differ": N_("The layout has {count} columns, which is not what --ranks says."),
    "unknown-command": N_("There is no command “{word}”. 'gaps --help' lists them."),
    "unknown-option": N_("There is no option “{word}” here. --help lists them."),
    "unknown-option-near": N_("There is no option “{word}” here. Did you mean {option}?"),
    "unknown-language": N_("There is no language “{word}”. Choose from: {choices}."),
    "bad-option": N_("That value does not suit {option}. {help}"),
    "option-value": N_("{option} lacks its value, or has one that it does not take."),
    "extra-argument": N_("“{word}” was not expected here. --help shows examples."),
    "bad-usage": N_("That command was not understood. --help shows examples."),
    "conflict": N_("{option} and {another} do not go together."),
    "same-file": N_("{option} and {another} name the same file."),
    "other-kind-of-file": N_("“{path}” holds something else, and was left untouched."),
    "would-lose-games": Nn_(
        "“{path}” holds {count} game that the new file would lack, and was left untouched.",
        "“{path}” holds {count} games that the new file would lack, and was left untouched.",
    ),
    "would-lose-rows": Nn_(
        "“{path}” holds {count} row that the new file would lack, and was left untouched.",
        "“{path}” holds {count} rows that the new file would lack, and was left untouched.",
    ),
    "would-lose-chart": N_("“{path}” shows other deals, games or players, and was left untouched."),
    "written-beside": N_(
        "“{path}” holds other results, and was left untouched. The new ones are in “{another}”."
    ),
    "data-file": N_("Gaps keeps your games in “{path}”. Choose another file."),
    "verify-ignores": N_(
        "Without --deal, --verify only reads the file, so {option} has no effect."
    ),
    "no-source": N_(
        "Give a position: a file, - for standard input, --deal N, --pysol N or --pick NAME."
    ),
    "one-source": N_("This command takes one position only."),
    "no-solver": N_(
        "The solver needs Numba, which does not run here. The game itself still plays."
    ),
    "bad-habits": N_("A model looks from 1 to {most} moves ahead."),
    "unknown-player": N_("There is no player called “{word}”."),
    "redeal-needs-game": N_("Only a game can redeal, since that needs its seed."),
    # Surveys
    "no-such-player": N_(
        "There is no player called “{word}”. Choose coach, greedy, random, looks-1 to looks-9, "
        "follows-chains or works-backwards, or name a function as module:function."
    ),
    "player-is-a-path": N_("Run this in the file's folder, and name the player as “{word}”."),
    "player-name-taken": N_("Python already has a module “{word}”. Give your file another name."),
    "player-not-a-function": N_("The player “{word}” is not a function."),
    "player-not-loaded": N_("The player “{word}” could not be loaded: {error}"),
    "player-failed": N_("The player “{word}” failed in deal {deal}, at action {number}: {error}"),
    "player-illegal": N_(
        "The player “{word}” chose {action} in deal {deal}, at action {number}. {reason}"
    ),
    "player-chose-cards": N_("A player may redeal, but may not choose the cards."),
    "player-silent": N_(
        "The player “{word}” was stopped in deal {deal}: it thought about action {number} for "
        "over {seconds} s. --seconds allows more."
    ),
    "survey-other-player": N_(
        "“{path}” holds the games of “{word}”. Use that player, or choose another file."
    ),
    "survey-changed-player": N_(
        "“{path}” holds the games of an earlier version of “{word}”. Choose another file."
    ),
    "survey-own-player": N_(
        "“{path}” holds games of “{word}”, which may have changed since. --resume goes on with "
        "them, and --force starts only them again. In Python, pass resume=True or force=True."
    ),
    "survey-needs-deals": N_("Give the deals to survey, such as --deal 1-100."),
    "not-a-survey": N_("“{path}” is not a survey's file, or is damaged. It was left untouched."),
    "survey-other-rules": N_("“{path}” was made under other rules: {rules}. Choose another file."),
    "survey-solved": N_("“{path}” holds solved rounds, not played games. Choose another file."),
    "survey-played": N_(
        "“{path}” holds games from --play --seconds {seconds}. Use those, or choose another file."
    ),
    "survey-empty": N_("“{path}” holds no results yet."),
    "survey-false-win": N_("The stored win of deal {deal} does not replay."),
    "plot-format": N_("A chart's name must end in .png, .svg or .pdf."),
    "no-matplotlib": N_("Charts need Matplotlib: pip install matplotlib"),
    "no-dask": N_("--scheduler needs Dask. Install Gaps with its “cluster” extra."),
    "no-scheduler": N_("No Dask scheduler answers at “{word}”."),
    "no-workers": N_("The scheduler at “{word}” has no workers."),
    "worker-version": N_(
        "A worker has Gaps {theirs}, and this is {ours}. Install the same one on every machine."
    ),
    "worker-died": N_("The workers were lost. With --out, the same command goes on from here."),
}
