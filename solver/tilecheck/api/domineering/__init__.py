"""Domineering for the command line, the workbench and assignments. None of it is public API."""
