"""Solves or plays many deals and reports rates. Private to the package; see docs/survey.md."""
