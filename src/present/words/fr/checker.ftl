### Les fautes de noms, de types et de définitions.
