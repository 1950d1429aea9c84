"""What the `kingdomino` commands print. None of it is public API."""
