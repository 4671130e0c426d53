### Les mots de la page, traduits par un modèle. La page y insère les valeurs : un message n'a pas de variantes.

## Starting

page-loading = Chargement…
page-needs-scripts = Ce jeu a besoin de JavaScript. Si ceci est un aperçu, enregistrez le fichier et ouvrez-le dans un navigateur.
page-cannot-start = Le jeu ne peut pas démarrer ici. Ouvrez-le dans une version récente de Chrome, Edge, Firefox ou Safari.

## The title screen

page-campaign = La campagne
page-chosen = { $choices }. Faites défiler pour d'autres choix.
page-continue = Continuer
page-chapter = Chapitre
page-level = Niveau
page-players = Nombre de joueurs
page-side = Votre camp
page-shared-screen = Plusieurs personnes jouent sur cet écran
page-opponent = Adversaire
page-bot-greedy = Facile
page-bot-greedy-help = Il prend ce qui semble le mieux sur le moment.
page-bot-search = Normal
page-bot-search-help = Il essaie de nombreux ordres, et cherche à deviner les vôtres.
page-bot-expert = Difficile
page-bot-expert-help = Dans un chapitre, il prépare des tours entiers et prévoit votre réponse.
page-bot-other = Sur mesure
page-bot-other-help = L'adversaire avec lequel cette partie a été lancée.
page-more-options = Autres options
page-seed = Graine
page-any-seed = au hasard
page-seed-help = Le même nombre et les mêmes choix donnent la même partie.
page-start = Commencer

## The briefing

page-briefing = Instructions
page-begin = C'est parti
page-back-to-the-game = Revenir à la partie
page-you-play = Votre camp : { $name }.
page-against = Adversaire : { $difficulty }
page-objectives = Objectifs
page-own-objectives = Vos objectifs
page-enemy-objectives = Les objectifs adverses
page-handed-on = Hérité du niveau précédent
page-own-rules = Les règles de ce chapitre
page-common-rules = Les règles du tour
page-rules = Règles
page-guide = Aide-mémoire
page-how-to-play = Comment jouer
page-how-to-plan = À chaque tour, répondez à la nouvelle, puis dépensez vos Points d'action (PA) en ordres. Prenez un ordre dans la liste, ou choisissez un quartier ou une unité sur la carte pour voir ce qui s'y fait. L'adversaire prépare aussi son plan en secret. Finissez le tour, et les deux plans se déroulent ensemble : les déplacements en phase 4, les recrues en phase 5, puis les autres ordres de la priorité 1 à la priorité 6. Un seul de vos objectifs suffit pour gagner, sauf s'il ne vaut qu'une étoile. Touchez un nombre souligné pour savoir d'où il vient.
page-how-to-choose = Répondez à chaque question dans la liste. Choisissez une carte ou un lieu pour le lire, et voir ce que vous pouvez en faire. Un choix qui n'a rien révélé ni lancé aucun dé peut être annulé.

## The bar at the top, and the menu

page-menu = Menu
page-new-game = Nouvelle partie
page-go-back = Revenir
page-save = Sauvegarder
page-download-save = Télécharger cette partie
page-games = Vos parties
page-export = Exporter en test
page-view = Vue
page-view-of = Vue : { $name }
page-designer = Conception (tout voir)
page-language = Langue
page-warnings = Avertissements : { $count }
page-close = Fermer
page-cancel = Annuler

## The board

page-map = Carte
page-board = Plateau
page-region-side = Choix et récit
page-region-gauges = Jauges
page-region-panels = Situation
page-zoom-in = Zoomer
page-zoom-out = Dézoomer
page-map-larger = Agrandir la carte
page-map-smaller = Réduire la carte
page-legend = Légende
page-your-objective = Vos objectifs
page-objective-here = Objectif : { $names }
page-borders = À côté : { $places }.
page-part-of = Fait partie de : { $groups }.
page-see-also = Voir : { $name }
page-to-do-here = Ce que vous pouvez faire
page-nothing-to-do-here = Aucun ordre à ce sujet n'est possible pour l'instant.

## Choosing and planning

page-tab-play = Jouer
page-tab-table = Situation
page-tab-story = Récit
page-a-demand = Une exigence
page-your-choice = À vous de choisir
page-filter = Chercher
page-group = Type d'ordre
page-all-groups = Tous les ordres
page-group-moves = Se déplacer
page-group-recruits = Recruter et bâtir
page-group-priority-1 = En 1er, comme se cacher
page-group-priority-2 = En 2e, comme les fouilles
page-group-priority-3 = En 3e, comme les arrestations
page-group-priority-4 = En 4e, comme les attentats
page-group-priority-5 = En 5e, comme les assauts
page-group-priority-6 = En dernier, les autres ordres
page-no-match = Rien ne correspond.
page-show-conditions = Afficher les conditions
page-hide-conditions = Masquer les conditions
page-nothing-left = Vous ne pouvez plus donner d'ordre ce tour-ci.
page-barred = Impossible pour l'instant ({ $count })
page-plan = Votre plan ({ $count })
page-plan-warning = Un ordre échouera
page-move-up = Monter : { $name }
page-move-down = Descendre : { $name }
page-remove = Retirer : { $name }
page-take-back = Annuler
page-cancel-order = Abandonner l'ordre
page-end-turn = Finir le tour
page-end-turn-anyway = Finir quand même
page-order-half-chosen = Vous avez commencé un ordre sans le terminer. Si le tour finit maintenant, il est abandonné.
page-question-open = Vous n'avez pas encore répondu, ni donné d'ordre. Si le tour finit maintenant, chaque question en suspens reçoit sa première réponse.
page-waiting = On attend le choix de ce camp : { $name }.
page-thinking = Réflexion en cours : { $name }…
page-take-view = Passer à sa vue
page-curtain = Passez l'écran. Les autres, détournez les yeux.
page-curtain-lift = C'est moi : afficher mon jeu

## What happened

page-turn = Tour { $number }
page-watch-turn = Revoir le tour { $number }
page-before-the-turn = Les plans sont faits.
page-progress = Avancement du tour
page-previous-step = Étape précédente
page-next-step = Étape suivante
page-last-step = Aller à la fin du tour
page-pause = Pause
page-resume = Dérouler
page-play-on = Passer au tour { $number }
page-see-result = Voir le résultat
page-latest = Ce qui vient de se passer ({ $count })
page-story-empty = Il ne s'est encore rien passé.

## The verdict

page-victory = Victoire
page-defeat = Défaite
page-draw = Personne ne gagne
page-game-over = La partie est finie
page-won-by = vainqueur : { $name }
page-stars = Étoiles : { $count } sur { $most }
page-stars-help = Une étoile pour la victoire, une pour la rapidité, et une pour l'ensemble des objectifs qui valent une étoile.
page-next-level = Niveau suivant : { $name }
page-go-on-anyway = Continuer malgré tout : { $name }
page-play-again = Rejouer
page-try-again = Réessayer
page-seed-is = Graine { $seed }

## Why

page-why = Pourquoi ?
page-why-not = Pourquoi pas ?
page-why-number = { $label } { $value } : pourquoi ?
page-why-thing = { $name } : pourquoi ?
page-why-not-thing = { $name } : pourquoi pas ?
page-why-failed = Ordre non exécuté : { $name }. Pourquoi ?
page-other-news = Pourquoi telle nouvelle n'a-t-elle pas paru ?
page-other-news-help = Voici toutes les nouvelles du niveau : elles peuvent en dévoiler l'histoire.
page-unfold-all = Tout déplier
page-fold-all = Tout replier
page-no-reasons = Il n'y a rien de plus à en dire.

## Other games

page-watch = Revoir
page-play-from-here = Rejouer d'ici
page-set-aside-help = La partie en cours reste dans « Vos parties ».
page-kept-games = Gardées après chaque choix
page-present-game = la partie en cours
page-played-as = Camp : { $names }
page-open-file = Ouvrir un fichier…
page-save-name = Nom
page-saved = Partie sauvegardée dans { $file }
page-saves = Sauvegardes
page-replace = La remplacer
page-none-yet = Aucune pour l'instant.
page-export-secrets = Un test contient les secrets de tous les camps, et cette partie n'est pas finie.
page-export-anyway = L'afficher quand même
page-export-help = Placez ce texte dans un fichier du pack : « fronde test » vérifiera que la partie se déroule toujours ainsi.
page-copy = Copier
page-copied = Copié.
page-copy-by-hand = Le texte est sélectionné : copiez-le au clavier.
page-download = Télécharger

## Playtests

page-remark = Remarque
page-remark-text = Qu'est-ce qui est obscur, injuste ou réussi ?
page-remark-help = Elle est gardée avec ce moment de la partie. Rien n'est envoyé : l'auteur ne la reçoit que si vous lui transmettez vos parties.
page-remark-note = Noter
page-remark-noted = Votre remarque est notée.
page-send-games = Parties pour l'auteur
page-playtest-help = Téléchargez un seul fichier avec toutes vos parties et vos remarques, et transmettez-le à l'auteur. Rien n'est envoyé automatiquement.
page-playtest-counts = Parties : { $games }. Remarques : { $remarks }.
page-download-games = Télécharger mes parties

## Banners

page-not-stored = Votre partie n'est pas sauvegardée.
page-storage-unavailable = Ce navigateur refuse de la garder. Vous pouvez continuer, mais téléchargez vos parties avant de fermer l'onglet. « Vos parties » rouvre ce fichier.
page-storage-other-tab = Un autre onglet a enregistré des étoiles ou des remarques entre-temps : celles de cet onglet ne sont pas gardées. Téléchargez vos parties, puis rechargez cette page.
page-crash = Le jeu est tombé en panne.
page-crash-help = Il reprend à votre dernier choix. La cause : { $cause }
page-fault = Les règles ont rencontré une erreur.
page-fault-help = Votre partie est intacte. Notez une remarque, et transmettez vos parties à l'auteur.
page-outdated = Cette partie ne peut pas suivre vos modifications, et garde ses anciennes règles.
page-replay-same = Partie rejouée avec les nouvelles règles : rien n'a changé.
page-replay-skipped = Partie rejouée avec les nouvelles règles, sans certains choix :
page-replay-differs = Partie rejouée avec les nouvelles règles. Première différence :
page-replay-impossible = Les nouvelles règles s'appliquent à partir d'ici. Cette partie a repris d'un état sauvegardé : son passé n'est pas rejoué.
page-before = Avant
page-after = Maintenant
page-nothing = (rien)
page-one-error = Les fichiers contiennent une erreur.
page-errors = Les fichiers contiennent { $count } erreurs.
page-last-good-rules = Vos fichiers contiennent une erreur. Cette partie suit encore les dernières règles valides.
page-errors-help = Votre partie est intacte, avec les dernières règles valides. Corrigez le fichier et enregistrez-le.
page-hint = Conseil : { $hint }
page-notes = À propos de cette partie
page-server-gone = Le serveur ne répond plus.
page-server-gone-help = Regardez le terminal où tournait « fronde serve ». Cette page reprendra d'elle-même à son retour.
page-server-restarted = Le serveur a redémarré, avec une nouvelle partie.
page-server-restarted-help = La partie que vous jouiez est gardée.
page-bot-own-help = L'adversaire écrit pour ce niveau.
page-ask-for-advice = Demander un conseil
page-advice = Le meilleur adversaire choisirait : { $option }
page-offer-all = Afficher les ordres que cette étape laisse de côté ({ $count })
