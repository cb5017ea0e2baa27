"""What both the tests and the benchmarks need to start, drive and check the product."""
