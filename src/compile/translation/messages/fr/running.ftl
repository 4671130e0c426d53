### Ce qui échoue quand une partie commence, se joue, s'enregistre ou se sert.

## Les fautes, quand le contenu s'exécute

fault-went-wrong-here = c'est ici que cela a échoué
fault-reached-from-here = on y arrive depuis cet endroit
fault-overflow = ce nombre dépasse ±{ $most }
fault-division-by-zero = ceci divise par zéro
fault-still-running = ceci tourne encore après { $steps } étapes
fault-out-of-budget = les règles demandent plus de { $steps } étapes pour une seule décision, et la limite est atteinte ici
fault-changes-the-game = ceci modifie la partie alors que seule une valeur était demandée
fault-nothing-to-compare = rien ne correspond, il n'y a donc ni plus petit ni plus grand : terminez ceci par `else …`
fault-nothing-to-choose = il n'y a rien à choisir : écrivez `choose … {"{"} {"}"} else {"{"} {"}"}`
fault-none-to-play = ce jeu n'a rien de cette sorte à jouer
fault-presence-is-circular = la présence de ceci dans la partie dépend d'elle-même
fault-presences-are-circular = la présence de ces définitions dépend d'elle-même
fault-calls-too-deep = il y a ici plus de { $most } appels imbriqués
fault-argument-out-of-range = `{ $name }` doit être dans { $bounds }, et vaut ici { $value }
fault-too-many-options = un choix a au plus { $most } options
fault-name-in-a-text = un nom de ce texte ne peut pas être calculé
fault-die-sides = { $count ->
        [one] un dé ne peut pas avoir { $count } face
       *[other] un dé ne peut pas avoir { $count } faces
    }
fault-loaded-die = { $count ->
        [one] le prochain dé pipé montre { $face }, mais celui-ci a { $count } face
       *[other] le prochain dé pipé montre { $face }, mais celui-ci a { $count } faces
    }
fault-too-many-made = une partie peut créer au plus { $most } choses du type { $name }
fault-values-too-large = les valeurs sur lesquelles les règles travaillent peuvent occuper au plus { $most } Mio
fault-state-too-large = l'état d'une partie, avec ses choses créées, ses ensembles et ses textes, peut occuper au plus { $most } Mio
fault-too-much-state = avec ceci, l'état de la partie dépasse { $most } valeurs
fault-text-too-long = un texte fait au plus { $most } Mio, avec les textes et les noms qu'il contient
fault-cannot-hide = tant de choses ont été créées que ceci ne peut plus cacher celle qu'il désigne
fault-asks-an-absent-player = ceci interroge un joueur qui n'est pas dans la partie
fault-only-for-tests = ceci est réservé aux tests
fault-absent-winner = le `flow` se termine sur un vainqueur qui n'est pas dans la partie
fault-absent-side-wins = ce camp a gagné, mais il n'est pas dans la partie : un chapitre a deux camps
fault-story-too-long = le récit de cette partie dépasse { $most } Mio
fault-turn-cannot-ask = un tour ne peut pas s'arrêter ici pour poser une question
fault-too-many-combinations = cet ordre peut se remplir de plus de { $most } façons : donnez-lui moins de paramètres
fault-endless-game = la partie n'est pas finie après { $most } choix
fault-translation-too-long = un texte traduit fait au plus { $most } Mio
fault-too-much-text = Fronde affiche au plus { $most } Mio de texte à la fois
fault-page-cannot-ask = ce code ne fait que montrer des choses : il ne peut pas poser de question
fault-page-too-full = une page montre au plus { $most } choses
fault-needs-a-card = il faut montrer une carte ou un lieu avant ceci
fault-needs-a-place = il faut montrer un lieu avant ceci

## Commencer une partie

setup-nothing-to-play = `{ $pack }` n'a ni niveau ni `flow` : il n'y a donc rien à jouer
setup-no-levels = ce jeu n'a pas de niveaux
setup-unknown-level = il n'y a pas de niveau `{ $level }` : choisissez { $levels }
setup-player-count = ce jeu se joue à { $allowed } joueurs, pas à { $asked }
setup-unknown-setting = il n'y a pas de réglage `{ $name }`
setup-misspelt-field = rien qui s'appelle `{ $owner }` n'a de champ `{ $name }`. Vouliez-vous dire `{ $near }` ?
setup-unknown-field = rien qui s'appelle `{ $owner }` n'a de champ `{ $name }`
setup-misspelt-setting = il n'y a pas de réglage `{ $name }`. Vouliez-vous dire `{ $near }` ?
setup-wrong-value = `{ $name }` attend { $wanted }, pas `{ $value }`
setup-a-whole-number = un nombre entier
setup-at-least = un nombre entier d'au moins { $least }
setup-between = un nombre entier de { $least } à { $most }
setup-a-percentage = un pourcentage comme `35%`
setup-true-or-false = `true` ou `false`
setup-only-in-a-file = une valeur que seul un `set` dans un fichier peut donner
bot-unknown = les bots sont `random`, `idle`, `repeat`, `greedy`, `search` et `expert` ; `search:N` et `expert:N` font de 1 à { $most } essais
bot-is-misspelt = aucun bot ni aucune stratégie ne s'appelle `{ $name }`. Vouliez-vous dire `{ $near }` ?
bot-count = --bots attend un seul nom, ou un nom pour chacun des { $players } joueurs

## Jouer

game-unknown-player = personne ne s'appelle `{ $id }` : choisissez { $players }
game-no-such-seat = il n'y a pas de joueur { $player } : les { $players } joueurs sont numérotés à partir de 0
game-no-option-once-over = il n'y a pas d'option { $option } : la partie est finie
game-no-such-option = il n'y a pas d'option { $option } : les { $options } options sont numérotées à partir de 0
game-nothing-to-inspect = il n'y a ni `var` ni formule simple du nom de `{ $name }`
game-counts-no-turns = ce jeu ne compte pas les tours
game-no-such-turn = il n'y a pas de tour { $turn } : cette partie va du tour { $first } au tour { $last }
game-cannot-go-back = cette partie peut revenir à un nombre de choix compris entre { $first } et { $last }, pas à { $asked }
game-turn-not-played = le tour { $turn } n'a pas été joué
game-has-no-plans = on ne planifie pas d'ordres dans ce jeu
game-no-order-to-keep = le plan n'a pas d'ordre { $rank } à garder
game-orders-cannot-be-given = les ordres ne peuvent pas être donnés ainsi
game-choice-must-be-made = ce choix est obligatoire
game-view-of-another = cette vue suit une autre partie : créez-en une nouvelle

## Les fichiers enregistrés. `$original` est ce que dit la bibliothèque qui lit le JSON.

stored-json-is-cut-short = le texte s'arrête trop tôt
stored-json-is-malformed = ce n'est pas du JSON valide, à la ligne { $line }, colonne { $column }
stored-json-has-wrong-data-at = une donnée manque ou n'a pas la forme attendue, à la ligne { $line }, colonne { $column }
stored-json-has-wrong-data = une donnée manque ou n'a pas la forme attendue
save-too-large = une sauvegarde fait au plus { $most } Mio
save-too-large-to-read = une sauvegarde fait au plus { $most } Mio et { $values } valeurs
save-game-too-long = cette partie est trop longue pour être sauvegardée : { $cause }
save-is-no-save = ce n'est pas une sauvegarde de Fronde
save-is-too-new = cette sauvegarde est au format { $format }, et ce Fronde lit jusqu'au format { $known } : prenez-en un plus récent
save-is-damaged = cette sauvegarde est abîmée : { $cause }
save-format-is-no-number = `fronde_save` n'est pas le numéro d'un format
save-history-has-no-opening = son historique n'a pas de position de départ
save-was-changed = elle a été modifiée depuis son enregistrement
save-has-no-opening = cette sauvegarde n'a pas de position de départ
save-pack-not-loaded = c'est une partie de `{ $pack }`, qui n'est pas chargé
save-no-longer-fits = cette sauvegarde ne convient plus à son pack : { $cause }
save-plan-not-offered = N'est plus proposé : `{ $option }`.
save-state-not-kept = N'a pas pu être gardé en entier : { $key } = { $value }
save-choice-not-offered = les règles ont trop changé : { $choice } n'est plus proposé ; ouvrez la sauvegarde avec les packs tels qu'ils étaient
save-makes-other-things = les règles ont trop changé : elles créent maintenant d'autres choses que celles de cette sauvegarde
replay-the-opening = la position de départ
replay-choice = le choix { $rank } (`{ $option }`, par { $player })
replay-choice-of-turn = le choix { $rank } (`{ $option }`, par { $player }, au tour { $turn })
replay-phase = la phase `{ $phase }`
replay-phase-of-turn = la phase `{ $phase }` du tour { $turn }
replay-not-offered = la partie rejouée diverge à { $place } : ce choix n'est plus proposé
replay-changes-otherwise = la partie rejouée diverge à { $place } : `{ $key }` devenait { $then }, et devient maintenant { $now }
replay-no-longer-changes = la partie rejouée diverge à { $place } : `{ $key }` devenait { $then }, et ne change plus
replay-now-changes = la partie rejouée diverge à { $place } : `{ $key }` ne changeait pas, et devient maintenant { $now }
progress-is-damaged = { $place } : votre progression ne peut pas être lue : { $cause }. Réparez ce fichier, ou déplacez-le pour repartir de zéro.
progress-is-unreadable = { $place } : { $cause }. Réparez ce fichier, ou déplacez-le pour repartir de zéro.
progress-is-too-new = { $place } est au format { $format }, et ce Fronde lit jusqu'au format { $known } : prenez-en un plus récent
progress-has-no-folder = il n'y a pas de dossier où garder vos étoiles : indiquez-en un dans FRONDE_HOME
progress-is-unwritten = vos étoiles ne peuvent pas être enregistrées dans `{ $path }` : { $cause }
playtest-too-large = un fichier de parties d'essai fait au plus { $most } Mio
playtest-is-damaged = ce fichier est abîmé, ou n'est pas un fichier de parties d'essai : { $cause }
playtest-is-too-new = ce fichier de parties d'essai est au format { $format }, et ce Fronde lit jusqu'au format { $known } : prenez-en un plus récent

## Les questions à `why` qui n'ont pas de réponse

subject-is-ambiguous = `{ $name }` peut désigner `{ $one }` ou `{ $other }` : précisez
subject-is-misspelt = rien ne s'appelle `{ $name }`. Vouliez-vous dire `{ $near }` ?
subject-is-unknown = rien ne s'appelle `{ $name }`. Posez la question sur { $number }.
subject-is-unknown-in-a-chapter = rien ne s'appelle `{ $name }`. Posez la question sur { $number }, un ordre, une réponse, une nouvelle ou un objectif.
subject-a-number = un nombre
subject-a-number-such-as = un nombre, comme { $examples }
subject-argument-out-of-range = le paramètre `{ $name }` de `{ $of }` doit être dans { $bounds }, et vaut ici { $value }
subject-argument-count = { $count ->
        [one] `{ $of }` attend { $count } valeur ({ $types }), pas { $given }
       *[other] `{ $of }` attend { $count } valeurs ({ $types }), pas { $given }
    }
subject-unknown-argument = aucune valeur du type { $wanted } ne s'appelle `{ $name }`
subject-misspelt-argument = aucune valeur du type { $wanted } ne s'appelle `{ $name }`. Vouliez-vous dire `{ $near }` ?
subject-no-such-phase = un tour n'a pas de phase { $phase }
subject-game-too-long = une partie de plus de { $changes } changements, ou de plus de { $most } Mio de causes, n'est pas expliquée
bot-or-strategy-unknown = { $bots } ; les stratégies de ce jeu sont { $names }, seules ou suivies de `+` et d'un bot
strategy-is-absent = la stratégie `{ $name }` n'est pas dans ce niveau
strategy-of-other-side = la stratégie `{ $name }` ne peut pas jouer `{ $side }` : nommez un bot pour chaque camp, comme `random,{ $name }` ou `{ $name },random`
strategy-cannot-ask = une stratégie ne peut pas demander un choix à un joueur
strategy-has-a-bots-name = `{ $name }` ne peut pas être demandée comme bot : son nom est trop long, ou c'est celui d'un bot de Fronde
earlier-test-fails = le test qui le précède échoue : « { $title } »
