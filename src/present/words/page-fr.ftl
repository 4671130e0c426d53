### Les mots de la page d'essai, traduits par un modèle. La page y insère les valeurs : un message n'a pas de variantes.

## The bar at the top

page-about = À propos de cette partie
page-menu = Partie
page-new-game = Nouvelle partie
page-go-back = Revenir
page-save = Sauvegarder
page-load = Charger
page-export = Exporter en test
page-view = Vue
page-designer = Conception (tout voir)
page-language = Langue
page-warnings = Avertissements : { $count }
page-seed-is = Graine { $seed }
page-close = Fermer

## The board

page-map = Carte
page-board = Plateau
page-pick = Choisir : { $name }
page-details = Détails : { $name }
page-borders = À côté : { $places }.

## Choosing and planning

page-tab-play = Jouer
page-tab-phases = Phases
page-tab-story = Récit
page-narrowed = Seulement : { $name }.
page-show-all = Tout afficher
page-show-conditions = Afficher les conditions
page-hide-conditions = Masquer les conditions
page-nothing-left = Vous ne pouvez plus donner d'ordre ce tour-ci.
page-barred = Impossible pour l'instant ({ $count })
page-plan = Votre plan
page-plan-empty = Aucun ordre pour l'instant.
page-move-up = Monter : { $name }
page-move-down = Descendre : { $name }
page-remove = Retirer : { $name }
page-take-back = Annuler
page-end-turn = Finir le tour
page-end-turn-early = Les questions en suspens reçoivent leur première réponse.
page-waiting = On attend le choix de ce camp : { $name }.
page-take-view = Passer à sa vue
page-curtain = Passez l'écran. Les autres, détournez les yeux.
page-curtain-lift = C'est moi : afficher mon jeu

## What happened

page-turn = Tour { $number }
page-watch-turn = Revoir le tour { $number }
page-previous-phase = Précédente
page-next-phase = Phase suivante
page-before-the-turn = Les plans sont faits. Parcourez les phases, avec le bouton ou les flèches du clavier, et regardez la carte.
page-quiet-phase = Rien à signaler pendant cette phase.
page-play-on = Passer au tour { $number }
page-see-result = Voir le résultat
page-latest = Ce qui vient de se passer
page-story-empty = Il ne s'est encore rien passé.
page-game-over = La partie est finie
page-stars = Étoiles : { $count } sur { $most }
page-next-level = Niveau suivant : { $name }

## Why

page-why = Pourquoi ?
page-why-not = Pourquoi pas ?
page-why-number = { $label } { $value } : pourquoi ?
page-why-thing = { $name } : pourquoi ?
page-why-not-thing = { $name } : pourquoi pas ?
page-unfold-all = Tout déplier
page-fold-all = Tout replier
page-no-reasons = Il n'y a rien de plus à en dire.

## Other games

page-level = Niveau
page-players = Nombre de joueurs
page-people = Camps joués sur cet écran
page-people-needed = Cochez-en au moins un.
page-bot = Robot pour les autres
page-seed = Graine
page-any-seed = au hasard
page-start = Commencer
page-watch = Revoir les phases
page-play-from-here = Rejouer d'ici
page-set-aside-help = La partie en cours est mise de côté : « Charger » permet de la reprendre.
page-save-name = Nom
page-saved = Partie sauvegardée dans { $file }
page-saves = Sauvegardes
page-set-aside = Parties mises de côté
page-none-yet = Aucune pour l'instant.
page-export-secrets = Un test contient les secrets de tous les camps, et cette partie n'est pas finie.
page-export-anyway = L'afficher quand même
page-export-help = Placez ce texte dans un fichier du pack : « fronde test » vérifiera que la partie se déroule toujours ainsi.
page-copy = Copier
page-copied = Copié.
page-copy-by-hand = Le texte est sélectionné : copiez-le au clavier.
page-download = Télécharger

## Banners

page-replay-same = Partie rejouée avec les nouvelles règles : rien n'a changé.
page-replay-differs = Partie rejouée avec les nouvelles règles. Première différence :
page-before = Avant
page-after = Maintenant
page-nothing = (rien)
page-one-error = Les fichiers contiennent une erreur.
page-errors = Les fichiers contiennent { $count } erreurs.
page-errors-help = Votre partie est intacte, avec les dernières règles valides. Corrigez le fichier et enregistrez-le.
page-hint = Conseil : { $hint }
page-notes = À propos de cette partie
page-server-gone = Le serveur ne répond plus.
page-server-gone-help = Regardez le terminal où tournait « fronde serve ». Cette page reprendra d'elle-même à son retour.
