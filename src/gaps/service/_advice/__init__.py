"""Answers an `advice` request. `adviser.py` decides which of the other modules have their say."""
