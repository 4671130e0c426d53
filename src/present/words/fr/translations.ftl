### Ce qui ne va pas dans une traduction.
