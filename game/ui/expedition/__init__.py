"""An expedition's screens: setting out, the route, its battles and its story."""
