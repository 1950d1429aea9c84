"""Find and count tilings by any tiles."""
