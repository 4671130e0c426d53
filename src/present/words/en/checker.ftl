### Mistakes in names, types and definitions.
