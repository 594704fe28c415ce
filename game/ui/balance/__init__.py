"""The figures of a simulation, in a dialog or as a picture."""
