"""Keeps games and settings in a store, and carries them in and out."""
