"""What a player has earned: the wardrobe, the achievements and the daily's streak."""
