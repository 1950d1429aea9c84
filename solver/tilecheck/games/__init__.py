"""Games that are played with dominoes."""
