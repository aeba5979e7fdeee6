"""What any printed sheet is drawn with."""
