"""Step 3: what the conversation says so far, as a fold over its turns."""
