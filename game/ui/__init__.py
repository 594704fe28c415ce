"""The window: screens, the board view and widgets. It holds no rule."""
