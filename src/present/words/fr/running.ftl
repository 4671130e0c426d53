### Ce qui échoue quand une partie commence, se joue, s'enregistre ou se sert.
