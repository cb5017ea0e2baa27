"""Gaps solitaire. The public API is `gaps.core`, `gaps.formats` and `gaps.solver`."""

__version__ = "3.0.0"
