### Mistakes in how a file is written.
