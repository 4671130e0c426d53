### Les phrases qui ouvrent un rapport d'équilibre, et les rapports de `probe` et de `tune`.

## Le début

summary-stopped = Le travail a été arrêté avant la fin. Voici ce qui était alors trouvé.
summary-faults = { $count ->
        [one] { $count } partie a échoué : corrigez cela d'abord.
       *[other] { $count } parties ont échoué : corrigez cela d'abord.
    }
summary-lopsided = C'est déséquilibré : { $rate } des parties vont au même camp ({ $player }). Fronde peut chercher le nombre à changer.
summary-fair = Entre ces bots, c'est équilibré.
summary-unsure = { $player } : { $rate } des victoires. Il faut plus de parties pour dire si c'est équilibré.
summary-random = Des bots qui jouent au hasard jugent mal l'équilibre : essayez-en un meilleur.
summary-way-to-win = « { $objective } » en gagne { $count }.
summary-decided = Le vainqueur mène d'ordinaire pour de bon dès le tour { $turn } sur { $last }.
summary-holes = On peut gagner sans réfléchir : { $holes }. Lisez comment plus bas, bouchez la faille, et gardez la stratégie comme critère.
summary-hole = `{ $name }` ({ $player }) gagne { $wins } parties sur { $games }
summary-no-hole = Aucune stratégie trouvée n'est à coup sûr meilleure que les bots. Victoires de la meilleure : { $wins } sur { $games }.
summary-dominant = { $player } : bien moins de victoires sans { $names }. Rendez cela plus cher, ou donnez-lui un rival.
summary-harmful = { $player } : plus de victoires sans { $names }, qui égare le bot.
summary-useless = { $player } : aucun usage pour { $names }. Rendez cela moins cher, ou plus fort.
summary-too-few-games = { $count ->
        [one] Il faut plus de parties pour juger { $count } autre choix.
       *[other] Il faut plus de parties pour juger { $count } autres choix.
    }
summary-never-given = Jamais donné : { $names }.
summary-never-wins = Aucune partie n'est gagnée par : { $names }.
summary-more = { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
balance-more-lines = { $count ->
        [one] et { $count } autre ligne, que donne le JSON
       *[other] et { $count } autres lignes, que donne le JSON
    }

## Une sonde

probe-shape = Le déroulement des parties
probe-shape-header = Mesure{"\u0009"}Chiffre
shape-decided = Le vainqueur mène pour de bon, une partie sur deux
shape-turn-of = dès le tour { $turn } sur { $last }
shape-changes-of-lead = Changements de tête par partie
shape-comebacks = Parties gagnées en étant mené à mi-chemin
shape-stronger-bot = Points que gagne un bot plus fort, { $bot } ({ $player })
probe-objectives = Objectifs
probe-objectives-header = Objectif{"\u0009"}Rempli à la fin{"\u0009"}Parties gagnées
objective-never-met = jamais
objective-always-met = toujours
probe-worth = Ce qui compte : { $player }
probe-worth-header = Choix{"\u0009"}Proposé{"\u0009"}Pris{"\u0009"}Sans lui (points){"\u0009"}Verdict
probe-setbacks = Non exécuté : { $player }
probe-setbacks-header = Choix{"\u0009"}Pourquoi, et combien de fois
worth-dominant = dominant
worth-matters = compte
worth-harmful = nuisible
worth-too-few-games = trop peu de parties
worth-no-effect = sans effet
worth-useless = inutile
worth-never-offered = jamais proposé
setback-refused = refusé : { $count }
setback-ignored = ignoré : { $count }
setback-target-gone = cible partie : { $count }
setback-too-dear = trop cher : { $count }
setback-conditions-unmet = devenu impossible : { $count }
probe-exploit = { $player } : la meilleure stratégie trouvée gagne { $rate } de { $count } parties à partir de la graine { $seed }. Le bot de ce camp en gagne { $usual }.
probe-file-exists = `{ $path }` existe déjà, et contient peut-être votre travail : nommez un autre fichier
probe-has-no-strategy = il n'y a aucune stratégie à écrire : seul un chapitre en a
plot-denials = Les plus grands écarts du taux de victoire d'un camp privé d'un choix, en points
plot-decided = Parties selon le tour à partir duquel le vainqueur a mené
bad-budget = écrivez-le 90s, 10m ou 2h

## La mise au point

tune-do-this = Faites passer { $changes }.
tune-change = `{ $name }` de { $before } à { $after }
tune-change-to = `{ $name }` à { $after }
tune-no-change-is-needed = La cible est déjà atteinte : il n'y a rien à changer.
tune-nothing-will-do = Aucune de ces valeurs n'atteint la cible : élargissez l'intervalle, ou essayez un autre nombre.
tune-nothing-tried-will-do = Aucune des valeurs les plus prometteuses n'atteint la cible : essayez un autre intervalle, ou un autre nombre.
tune-stopped = Le travail a été arrêté avant toute confirmation.
tune-nearest = Le plus proche est de faire passer { $changes }.
tune-nearest-is-no-change = Aucun changement n'en approche plus que les règles telles quelles.
tune-results = Victoires
tune-results-header = Joueur{"\u0009"}Bots{"\u0009"}Cible{"\u0009"}Avant{"\u0009"}Après (intervalle à 95 %){"\u0009"}Confirmé sur
tune-games-from = { $count ->
        [one] { $count } nouvelle partie, graine { $seed }
       *[other] { $count } nouvelles parties à partir de la graine { $seed }
    }
tune-band = { $least } à { $most }
tune-ranking = Les nombres qui pèsent le plus sur le taux de victoire ({ $player })
tune-ranking-header = Nombre{"\u0009"}Valeur{"\u0009"}De{"\u0009"}À{"\u0009"}Écart (points)
tune-bad-target = écrivez-la revolution=50% ou revolution=40%..60%
tune-unknown-player = `{ $player }` ne joue pas ici : écrivez { $players }
tune-has-no-players = ce jeu n'a pas de joueurs, donc pas de taux de victoire à régler
tune-varied-twice = `{ $name }` varie deux fois : donnez toutes ses valeurs ensemble, comme 1..3,6
tune-too-many-values = ces valeurs font plus de { $most } combinaisons : faites-en varier moins
tune-has-no-file-to-write-in = on ne peut écrire ni dans un pack fourni ni dans un zip : ajoutez un mod à vous avec --mod
tune-cannot-write-a-workbook = rien n'a été écrit, car Fronde ne modifie pas les classeurs : mettez { $value } dans la cellule { $cell } de `{ $path }`
tune-file-has-changed = il a changé depuis le début des parties : rien n'a été écrit
tune-wrote = { $path } est écrit
tune-other-levels = D'autres niveaux se servent peut-être de ces nombres : relancez les critères.
