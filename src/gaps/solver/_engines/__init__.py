"""The engines, which give a search its block and run the kernels: one for each platform."""
