"""What a drawing means for the rules: walls, doors, rooms, creatures."""
