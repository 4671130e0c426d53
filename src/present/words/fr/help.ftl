### L'aide des commandes.
