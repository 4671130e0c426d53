### Ce qui est refusé à un programme qui héberge un jeu, ou à une page.

## La lecture d'une requête

session-unreadable-request = cette requête ne peut pas être lue ({ $original })
session-request-too-long = une requête fait au plus { $most } Mio
session-not-an-object = une requête est un objet JSON sur une seule ligne ({ $original })
session-other-version = `v` vaut { $given }, mais ce Fronde ne parle que la version { $version }
session-no-version = une requête indique sa version : ajoutez `"v": { $version }`
session-no-operation = une requête dit quoi faire, comme dans `"op": "load"`
session-bad-game-name = `game` est le nom d'une partie, sous forme de texte
session-unknown-operation = cette opération n'existe pas ({ $original })
session-bad-fields = les champs de cette requête ne conviennent pas ({ $original })
session-bad-field = le champ `{ $field }` ne convient pas ({ $original })

## Les parties de `fronde host`

session-no-game = il n'y a aucune partie : envoyez d'abord `start` ou `resume`
session-unknown-game = il n'y a pas de partie `{ $name }` : choisissez { $names }
session-too-many-games = une session contient au plus { $most } parties : fermez-en une avec `close`
session-nothing-loaded = rien n'est chargé : envoyez d'abord `load`
session-no-page = cette session n'a pas de page
session-bad-legacy = le champ `legacy` n'est pas tel que l'opération `legacy` l'a donné ({ $original })
session-go-back-where = dites où revenir, soit avec `turn`, soit avec `choices`
session-game-over = la partie est terminée
session-not-their-choice = c'est à `{ $player }` de choisir
session-unknown-option = il n'y a pas d'option `{ $id }`
session-misspelt-option = il n'y a pas d'option `{ $id }`. Vouliez-vous dire `{ $near }` ?
session-bad-option = `option` est l'identifiant d'une option, ou son rang à partir de 0
session-nothing-to-take-back = il n'y a rien à annuler

## La page

session-too-deep-for-a-browser = ceci commence une chaîne de plus de { $most } appels les uns dans les autres, ce qu'un navigateur ne peut pas jouer
session-not-begun = aucune partie n'a été commencée
session-request-lacks = il manque { $fields } à cette requête
session-no-such-way = cet ordre ne peut pas être donné de cette façon
session-no-next-level = il n'y a pas de niveau suivant
session-no-person = une personne doit occuper l'une des places
session-game-not-kept = cette partie n'est plus conservée
session-unknown-language = rien ici n'est écrit en `{ $language }`
session-unknown-save = aucune sauvegarde ne s'appelle `{ $name }`
session-unknown-chapter = il n'y a pas de chapitre { $rank }
session-game-not-opened = cette partie n'a pas été ouverte
