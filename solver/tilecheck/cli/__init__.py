"""The command line: a thin front end on the API."""
