"""What every search is built from: its block of memory, compiling, intrinsics and threads."""
