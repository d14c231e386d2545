"""What lasts from game to game: scores, stars, outfits, achievements and the daily's streak."""
