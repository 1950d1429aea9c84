"""Domino tilings drawn uniformly at random, and the chance of each domino."""
