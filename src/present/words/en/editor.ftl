### What an editor and the Studio are told.
