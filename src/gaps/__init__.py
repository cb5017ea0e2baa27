"""Gaps solitaire. The public API is `gaps.core`, `gaps.formats` and `gaps.solver`."""

__version__ = "1.0.0"
