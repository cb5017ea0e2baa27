"""Reads a table from a photo or a screenshot."""
