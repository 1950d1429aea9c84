"""Install tilecheck as its users do, and try each library that it depends on."""
