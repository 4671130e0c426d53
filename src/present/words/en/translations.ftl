### What is wrong with a translation.
