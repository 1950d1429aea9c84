"""Find the simplest reason why any given tiles cannot tile a board."""
