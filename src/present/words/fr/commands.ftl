### Ce que disent les commandes.

## Toutes les commandes

command-error = erreur : { $cause }
heading-of-a-hint = conseil :
heading-of-another-place = Voir aussi :
chosen-language-is-no-code = `{ $written }`, dans { $source }, n'est pas le code d'une langue, comme `fr` ou `pt-BR`
messages-stay-in-english = Ni Fronde ni aucun de ces packs n'a de messages en `{ $code }` : ils sont donc en anglais.
no-starter-in-language = Fronde n'a pas de pack de départ en `{ $code }` : choisissez `en` ou `fr`
