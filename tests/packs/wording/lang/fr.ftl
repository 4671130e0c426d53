## rules.fronde

# source: the North
north-name = le Nord

# source: the South
south-name = les Aubes
    .dans = aux Aubes

# source: the Workers
workers-name = les Ouvriers

# source: Only
only-name = Seul

# source: armed unit[s]
armed-phrase = unité[s] armée[s]
    .gender = f

# source: the store of grain
grain-phrase = le stock de grain

# source: { $amount } more sack[s]
grain-more = { $amount } sac[s] de plus

# source: at least { $amount } sack[s] [is|are] left
grain-least = il reste au moins { $amount } sac[s]

# source: grain
grain = grain

# source: Militant
militant-name = Militante
    .gender = f

# source: Anne Arnaud
chief-name = Anne Arnaud

# source: Stir
stir-name = Remuer

# source: Seize
seize-name = Saisir

# source: Rally
rally-name = Rallier

# source: Gamble
gamble-name = Parier

# source: Swap
swap-name = Échanger

# source: Fog
fog-name = Brouillard

# source: Watch
watch-name = Veille
