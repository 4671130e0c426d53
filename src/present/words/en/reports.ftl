### The reports of tests, simulations and comparisons.
