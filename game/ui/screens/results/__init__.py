"""What follows a game: its picture, its stars, its tally and whatever it won."""
