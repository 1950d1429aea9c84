"""Measure each main command at its usual size and at ten times that."""
