"""Cells, boards and tiles, and reading them from text. Standard library only."""
