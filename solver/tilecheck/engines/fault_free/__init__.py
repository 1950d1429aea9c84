"""Tilings in which some tile crosses every inner line of the grid."""
