### Ce que bien des messages ont en commun.

verbatim = { $text }
did-you-mean = vouliez-vous dire `{ $near }` ?
capitals-matter = les majuscules comptent : écrivez `{ $near }`
severity-error = erreur
severity-warning = avertissement
cannot-be-read = `{ $path }` ne peut pas être lu : { $cause }
cannot-be-written = `{ $path }` ne peut pas être écrit : { $cause }

## `$original` est ce que dit le système ou une bibliothèque, en anglais. Une traduction peut l'omettre.

system-not-found = ce fichier ou ce dossier n'existe pas
system-not-allowed = vous n'en avez pas le droit
system-exists-already = il existe déjà
system-is-a-folder = c'est un dossier
system-is-no-folder = ce n'est pas un dossier
system-is-full = le disque est plein
system-is-read-only = ce disque est en lecture seule
system-address-in-use = un autre programme utilise cette adresse
system-other = le système répond « { $original } »
