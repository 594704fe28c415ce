"""The screens and dialogs round a battle."""
