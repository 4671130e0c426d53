### What the commands say.
