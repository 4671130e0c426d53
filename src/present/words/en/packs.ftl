### Mistakes in manifests, zips and pictures, and the warnings.
