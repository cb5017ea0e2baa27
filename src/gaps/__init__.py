"""Gaps solitaire. docs/api.md has the public API."""

__version__ = "3.0.0"
