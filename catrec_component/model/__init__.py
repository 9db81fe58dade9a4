"""The model folder: its item table, its files and its format."""
