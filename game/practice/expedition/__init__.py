"""Expeditions: generated battles in a row, fought by one party in one save."""
