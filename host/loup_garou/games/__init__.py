"""One folder for each game: its rules, commands, text, screens and printed sheet."""
