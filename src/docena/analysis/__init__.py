"""What the solver can say about many deals, or about a whole game."""
