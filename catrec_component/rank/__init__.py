"""Step 4: scores for the items, each a sum of readable terms."""
