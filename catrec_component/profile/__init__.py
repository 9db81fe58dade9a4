"""What the conversation says so far, as a fold over its turns, and which items that leaves to choose among."""
