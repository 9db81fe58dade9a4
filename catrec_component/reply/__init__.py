"""Step 6: the answer in words."""
