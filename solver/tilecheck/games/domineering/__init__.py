"""Domineering: who wins, by which strategy, and what a position is worth."""
