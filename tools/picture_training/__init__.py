"""Trains the networks that read a picture, on decks and tables that are drawn here."""
