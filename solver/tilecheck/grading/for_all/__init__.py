"""Proofs about every size: their language, and their way to the kernel's rules for families."""
