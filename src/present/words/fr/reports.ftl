### Les rapports des tests, des simulations et des comparaisons.
