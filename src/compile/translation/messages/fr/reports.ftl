### Les rapports des tests, des simulations et des comparaisons.

## Pourquoi un test échoue

test-does-not-hold = ceci n'est pas vrai
test-fails-with-one-value = `{ $claim }` est faux : `{ $code }` vaut { $value }
test-fails-with-two-values = `{ $claim }` est faux : `{ $code }` vaut { $value }, et `{ $other_code }` vaut { $other_value }
test-value-is = vaut { $value }
test-nobody-is-asked = personne n'a de choix à faire
test-lone-option-is-taken = un choix qui n'a qu'une option se fait sans poser de question
test-not-offered = ceci n'est pas proposé à la question « { $prompt } »
test-fits-several-options = ceci correspond à plusieurs options de la question « { $prompt } »
test-write-an-option = écrivez { $options }
test-other-options = une autre option
test-needs-start = ceci interroge un joueur : le test doit donc le lancer avec `start`
test-roll-out-of-range = un jet va de 0 à 99, et celui-ci vaut { $value }
test-too-many-orders = un camp donne au plus { $most } ordres par tour
test-order-not-in-level = ce niveau n'a pas cet ordre : voyez son `only_in`
test-side-not-in-game = ce camp n'est pas dans la partie : un chapitre a deux camps
test-too-few-made = { $count ->
        [one] { $count } chose de cette sorte est entrée en jeu
       *[other] { $count } choses de cette sorte sont entrées en jeu
    }
test-needs-a-level = il faut un niveau pour jouer le tour, et il n'y en a pas
test-words-in-what-is-started = ce qu'un test lance ne peut pas employer lui-même les mots des tests

## Une partie sous forme de test

test-of-a-game = une partie jouée avec la graine { $seed }
test-starts-afresh = un test commence un niveau à son début, et cette partie a repris d'un état sauvegardé ou d'un autre niveau
test-cannot-set-a-field = un test ne peut pas changer le champ `{ $name }`, comme cette partie l'a fait : écrivez cette valeur dans les règles

## `fronde test`. Dans un en-tête, `{"\u0009"}` sépare les cases.

report-ok = ok
report-failed = ÉCHEC
tests-summary = { $passed } { $passed ->
        [one] réussi
       *[other] réussis
    }, { $failed } en échec
tests-none-has-the-title = aucun test n'a `{ $filter }` dans son titre
tests-left-out = { $count ->
        [one] Laissé de côté : { $count } test qui nomme ce qu'un mod a retiré ou remplacé.
       *[other] Laissés de côté : { $count } tests qui nomment ce qu'un mod a retiré ou remplacé.
    }
tests-kept-from-running = { $count ->
        [one] Des tests n'ont pas pu être lancés, à cause de { $count } erreur.
       *[other] Des tests n'ont pas pu être lancés, à cause de { $count } erreurs.
    }
coverage-file-is-a-pack = `{ $path }` est un pack, pas un fichier pour la couverture : placez-le avant --coverage
coverage-has-no-lines = `{ $path }` est vide : il n'y a aucune ligne de règles à compter.
coverage-has-copies = { $path } désigne des copies, dans { $folder }, de { $count } { $count ->
        [one] fichier
       *[other] fichiers
    } d'un pack intégré ou d'un zip.
coverage-header = Fichier{"\u0009"}Lignes exécutées{"\u0009"}Non exécutées
coverage-share = { $run } sur { $all }
coverage-total = Total

## Les chiffres

figure-with-decimals = { $whole },{ $fraction }
figure-with-interval = { $figure } ({ $low } à { $high })

## Lancer une simulation

sim-progress = parties : { $done } sur { $all }, encore { $time }
sim-played = { $count ->
        [one] { $count } partie jouée en { $seconds } s.
       *[other] { $count } parties jouées en { $seconds } s.
    }
sim-saved = Sauvegarde écrite : { $path }
sim-not-saved = La partie de graine { $seed } n'est pas sauvegardée : { $cause }
sim-no-gate = ce pack n'énonce aucun critère : ajoutez `[[gates]]` à son pack.toml
sim-gate-reaches-nothing = un critère doit atteindre `{ $group }`, mais on ne compte que ceci : { $groups }
sim-bad-sweep = écrivez `nom=début..fin`, `nom=début..fin:pas` ou `nom=a,b,c`, avec { $most } valeurs au plus
sim-bad-shard = écrivez par exemple 1/4, et ainsi de suite jusqu'à 4/4
shard-cannot-be-merged = `{ $path }` ne peut pas être fusionné : { $cause }
shard-is-no-shard = ce n'est pas le JSON de `fronde sim --shard` ({ $cause })
shard-of-other-flags = il vient d'autres options que le premier
shard-of-other-content = il vient d'un autre contenu ou d'autres options que le premier
shard-is-there-twice = il contient une tranche qui est aussi dans un autre fichier
shards-are-lacking = { $count ->
        [one] il n'y a ici que { $count } tranche sur { $all }
       *[other] il n'y a ici que { $count } tranches sur { $all }
    }
shards-are-none = il n'y a rien à fusionner

## Les critères

gate-wins = { $player } gagne de { $least } % à { $most } % des parties
gate-may-win = { $player } peut gagner de { $least } % à { $most } % des parties
gate-lazy-bot-loses = { $bot } perd en jouant { $player }
gate-lazy-bot-won = a gagné la plupart des { $games } parties : { $ways }
gate-doing-nothing = en ne faisant rien
gate-everyone-wins = chaque joueur peut gagner
gate-no-win = { $count ->
        [one] aucune victoire en { $count } partie : { $players }
       *[other] aucune victoire en { $count } parties : { $players }
    }
gate-three-stars = chaque joueur peut obtenir trois étoiles
gate-never-three-stars = jamais obtenues : { $players }
gate-all-are-reached = tout est atteint dans « { $group } »
gate-not-seen = jamais vu : { $names }
gate-best-exploit = la meilleure, pour { $side }, en gagne { $wins } sur { $games }
gate-no-exploit = aucune stratégie trouvée ne gagne plus de { $most } %
gate-seldom-given = trop rarement donnés : { $names }
gate-worth-giving = chaque ordre est donné dans { $share } % des parties d'un niveau
gate-every-objective-wins = chaque objectif gagne une partie
gate-is-played-out = toutes les parties ont été jouées

## Le rapport d'équilibre

report-language = fr
balance-of = Équilibre de { $packs }
gate-names-unknown-bot = ce critère ne peut pas être jugé, car aucun bot ne s'appelle `{ $name }`
balance-players = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
balance-run = { $count ->
        [one] { $game } : { $count } partie à partir de la graine { $seed }
       *[other] { $game } : { $count } parties à partir de la graine { $seed }
    }
balance-shard = { $count ->
        [one] { $game } : { $count } partie à partir de la graine { $seed }, une tranche sur { $shards }
       *[other] { $game } : { $count } parties à partir de la graine { $seed }, une tranche sur { $shards }
    }
balance-playtest = { $count ->
        [one] { $game } : { $count } partie, { $seats }
       *[other] { $game } : { $count } parties, { $seats }
    }
balance-against = { $one } contre { $other }
balance-person = humain
balance-unknown-seat = inconnu
balance-wins = Victoires
balance-wins-header = Joueur{"\u0009"}Bot{"\u0009"}Victoires{"\u0009"}Taux (intervalle à 95 %)
balance-wins-of-people-header = Joueur{"\u0009"}Joué par{"\u0009"}Victoires{"\u0009"}Taux (intervalle à 95 %)
balance-stars-header = 1 / 2 / 3 étoiles
balance-length = Durée
balance-length-header = Tours au minimum{"\u0009"}Médiane{"\u0009"}Maximum{"\u0009"}Choix par partie
balance-orders = Ordres
balance-orders-header = Ordre{"\u0009"}Donné{"\u0009"}Exécuté{"\u0009"}Écarté{"\u0009"}Refusé{"\u0009"}Ignoré{"\u0009"}Tombé{"\u0009"}Parties
balance-on-offer = Ordres proposés en début de tour
balance-on-offer-header = Camp{"\u0009"}Minimum{"\u0009"}Médiane{"\u0009"}Maximum
balance-comebacks = Après un mauvais départ : le pire quart des parties de chaque camp, au début du tour 3
balance-comebacks-header = Camp{"\u0009"}Parties{"\u0009"}Gagnées
balance-tally-header = Nom{"\u0009"}Parties{"\u0009"}Part
balance-unseen = { $count ->
        [one] Jamais exécuté en { $count } partie
       *[other] Jamais exécuté en { $count } parties
    }
balance-unseen-header = Endroit{"\u0009"}Ligne
balance-faults = { $count ->
        [one] Erreurs, dans { $count } partie
       *[other] Erreurs, dans { $count } parties
    }
balance-faults-header = Graine{"\u0009"}Erreur
balance-gates = Critères
balance-gates-header = Verdict{"\u0009"}Critère{"\u0009"}Constat
balance-sweep = Balayage de { $setting }
balance-sweep-table = { $count ->
        [one] Victoires en { $count } partie pour chaque valeur, avec intervalles à 95 %
       *[other] Victoires en { $count } parties pour chaque valeur, avec intervalles à 95 %
    }
balance-median-turns = Tours (médiane)
plot-win-rates = Taux de victoire, avec intervalles à 95 %
plot-sweep = Taux de victoire en %, avec intervalles à 95 %
plot-orders = Nombre de fois où chaque ordre a été donné
plot-gauges = Au fil des tours
plot-gauges-explained = Chaque courbe est la médiane des parties encore en cours. Sa bande contient huit parties sur dix.
plot-turn = tour

## Les parties que les testeurs ont renvoyées

returned-file-skipped = Le fichier { $file } est laissé de côté : { $cause }
returned-game-skipped = La partie { $game } du fichier { $file } est laissée de côté : { $cause }
returned-nothing = ces fichiers ne contiennent aucune partie lisible de ce pack, et aucune remarque
returned-none-finished = Aucune de ces parties n'a été jouée jusqu'au bout : il n'y a donc rien à dire de l'équilibre.
returned-remarks = Remarques
returned-remarks-header = Fichier{"\u0009"}Partie{"\u0009"}Niveau{"\u0009"}Joueur{"\u0009"}Tour{"\u0009"}Remarque
returned-unfinished = Inachevées, et non comptées
returned-unfinished-header = Fichier{"\u0009"}Partie{"\u0009"}Niveau{"\u0009"}Jouée par{"\u0009"}Tour
returned-skipped = Laissé de côté
returned-skipped-header = Fichier{"\u0009"}Partie{"\u0009"}Raison

## `fronde diff`

diff-nothing-changed = Aucune définition n'a changé.
diff-definitions = Définitions
diff-added = ajout : { $name }
diff-removed = retrait : { $name }
diff-changed = modification : { $name }
diff-markdown-added = { $name } : ajout
diff-markdown-removed = { $name } : retrait
diff-markdown-changed = { $name } : modification
diff-win-rates = { $count ->
        [one] Taux de victoire, sur la même graine
       *[other] Taux de victoire, sur les { $count } mêmes graines
    }
diff-win-rates-header = Niveau{"\u0009"}Joueur{"\u0009"}Avant{"\u0009"}Après{"\u0009"}Écart (intervalle à 95 %){"\u0009"}Au-delà du hasard
diff-saves = Sauvegardes
diff-save-plays-as-before = { $file } : se joue comme avant
diff-save-diverges = { $file } : { $cause }

## Ce que `base` mesure dans tout chapitre

measure-heat = Chaleur
measure-legitimacy = Légitimité
measure-opinion = Opinion
measure-money = Argent
measure-districts = Quartiers
measure-units = Unités
measure-news = Nouvelles
measure-answers = Réponses
measure-objectives = Objectifs
balance-campaign = { $game } : atteint dans { $count } des { $all } campagnes parties de { $first }, à partir de la graine { $seed }
duel-takes-two = un duel oppose deux bots, comme dans `--duel expert,search`
duel-score = { $one } obtient { $score } contre { $other }, en { $count } parties
duel-stronger = { $bot } est le plus fort.
duel-even = Ils se valent à peu près : le score est entre 40 % et 60 %.
duel-unsure = C'est trop peu de parties pour être sûr : augmentez --games.
duel-header = Niveau{"\u0009"}Parties{"\u0009"}Score (intervalle à 95 %)
profile-title = Vos propres lignes font { $share } du travail, avec tout ce qu'elles appellent
profile-header = Part{"\u0009"}Endroit{"\u0009"}Ligne
gate-level-is-reached = La campagne atteint ce niveau
