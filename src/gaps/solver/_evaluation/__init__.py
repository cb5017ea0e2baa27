"""The learned evaluation that guides the beam: features, all blind to suit, and a network."""
