### What goes wrong as a game is started, played, saved or served.
