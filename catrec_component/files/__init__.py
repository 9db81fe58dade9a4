"""The files that users bring: catalogues and dialogues."""
