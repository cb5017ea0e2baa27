"""`gaps rules`: lists the games, or explains one."""

from textwrap import fill
from typing import Any

import click

from gaps.cli._command import Command
from gaps.cli._options import chosen_rules, has_rule_flags, json_option, rule_options
from gaps.cli._output import json_result, result
from gaps.core import GAMES, VARIATIONS
from gaps.i18n import N_, _


@click.command(
    "rules",
    cls=Command,
    help=N_("List the games, or explain the one that the options choose."),
    epilog="gaps rules\ngaps rules --game montana --two-way",
)
@rule_options
@json_option
def command(as_json: bool, **options: Any) -> None:
    from dataclasses import asdict

    from gaps.i18n import say, say_title
    from gaps.service import explain_rules, rules_title

    named = {**GAMES, **VARIATIONS}
    chosen = chosen_rules(options) if has_rule_flags(options) else None
    if as_json:
        for rules in [chosen] if chosen else named.values():
            json_result({"game": str(rules), **asdict(rules)})
    elif chosen:
        result(say_title(rules_title(chosen)) + "\n")
        for number, line in enumerate(explain_rules(chosen), 1):
            result(fill(f"{number}. {say(line)}", 79, subsequent_indent="   "))
    else:
        for name in named:
            about = say({"code": f"about-{name}"})
            result(fill(f"{name:18}{about}", 79, subsequent_indent=" " * 18))
        result("\n" + _("For the rules of one game: gaps rules --game NAME"))
