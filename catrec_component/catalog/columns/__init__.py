"""What each column of a catalogue file is: its role by its heading, and its type by its values."""
