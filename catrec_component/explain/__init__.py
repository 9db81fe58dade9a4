"""Step 5: the reasons, read from the terms of the score."""
