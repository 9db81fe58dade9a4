"""The answer in words. Nothing here ranks or chooses reasons."""
