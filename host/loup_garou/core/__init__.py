"""What any game is made of. Pure: no input, output, clock or randomness."""
