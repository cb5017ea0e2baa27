"""Makes the replies that front ends draw."""
