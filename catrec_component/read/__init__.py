"""Step 1: what a message says."""
