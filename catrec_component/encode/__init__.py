"""Step 2: a message as a vector."""
