### Les fautes dans l'écriture d'un fichier.
