"""Deal numbers as people type them."""

import re

from gaps.core import NotationError

# Plain digits, or groups of three as in 1,000,000 and 1.000.000.
_NUMBER = re.compile(r"#?([0-9]{1,30}|[0-9]{1,3}(?:[,. _][0-9]{3}){1,9})")


def read_number(text: str, error_code: str) -> int:
    match = _NUMBER.fullmatch(text.strip())
    if not match:
        raise NotationError(error_code)
    return int(re.sub(r"\D", "", match[1]))
