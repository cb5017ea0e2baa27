"""Gaps solitaire. docs/api.md has the public API."""

__version__ = "4.0.0"
