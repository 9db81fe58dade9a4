"""The film table, built from public data sets."""
