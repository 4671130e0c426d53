### Forms of the English names.

am_hof-name =
    .in = at Am Hof
stephansplatz-name =
    .in = on the Stephansplatz
hoher_markt-name =
    .in = on the Hoher Markt
university-name =
    .in = at the University
josefstadt_glacis-name =
    .in = on the Josefstadt Glacis
southern_glacis-name =
    .in = on the southern Glacis
wasserglacis-name =
    .in = on the Wasserglacis

## Vienna recruits on home ground only.

# source: recruit a unit of your side in a district that the enemy does not hold
enlist-phrase = recruit a unit of your side in a district that you hold
