"""Carries out what a player does: starting a game, and taking steps in it."""
