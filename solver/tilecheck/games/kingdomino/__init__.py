"""Kingdomino, by Bruno Cathala: its pieces, its rules and its scores."""
