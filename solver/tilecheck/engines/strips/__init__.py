"""Strips of a fixed height and any length: their transfer matrix, and its recurrence."""
