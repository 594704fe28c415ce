"""Fresh battles to order: a painted map, and foes balanced by simulation."""
