### Pieces that many messages share.

verbatim = { $text }
did-you-mean = did you mean `{ $near }`?
capitals-matter = capital letters matter: write `{ $near }`
severity-error = error
severity-warning = warning
cannot-be-read = `{ $path }` cannot be read: { $cause }
cannot-be-written = `{ $path }` cannot be written: { $cause }

## `$original` is the wording of the system or of a library, in English. A translation may leave it out.

system-not-found = { $original }
system-not-allowed = { $original }
system-exists-already = { $original }
system-is-a-folder = { $original }
system-is-no-folder = { $original }
system-is-full = { $original }
system-is-read-only = { $original }
system-address-in-use = { $original }
system-other = { $original }
