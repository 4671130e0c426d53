### L'aide des commandes.

## Le cadre

help-heading-usage = Utilisation :
help-heading-write = Commandes pour écrire un jeu :
help-heading-play = Commandes pour y jouer :
help-heading-balance = Commandes pour l'équilibrer :
help-heading-share = Commandes pour le partager :
help-heading-connect = Commandes pour d'autres programmes :
help-heading-other = Commandes pour en savoir plus :
help-heading-arguments = Arguments :
help-heading-options = Options :
help-default-value = {"["}par défaut : { $value }]
help-possible-values = {"["}valeurs possibles : { $values }]
help-epilogue =
    Un PACK est un dossier avec un pack.toml, son zip, un fichier .fronde seul, ou le nom d'un pack intégré ou installé.
    Pour commencer :  fronde play   ou   fronde new mon-chapitre

## Les mots qui tiennent lieu de valeurs : `help-word-MOT`

help-word-bot = BOT
help-word-bots = BOTS
help-word-choices = CHOIX
help-word-code = CODE
help-word-command = COMMANDE
help-word-file = FICHIER
help-word-folder = DOSSIER
help-word-format = FORMAT
help-word-level = NIVEAU
help-word-name = NOM
help-word-new = NOUVEAU
help-word-old = ANCIEN
help-word-pack = PACK
help-word-path = CHEMIN
help-word-player = JOUEUR
help-word-port = PORT
help-word-shell = SHELL
help-word-step = PAS
help-word-subject = SUJET
help-word-text = TEXTE
help-word-time = TEMPS
help-word-title = TITRE
help-word-value = VALEUR

## Les arguments de plusieurs commandes : `help-of-any-ARGUMENT`

help-of-any-help = Afficher l'aide
help-of-any-lang = La langue des messages, comme `en` [par défaut : FRONDE_LANG, ou dans un terminal celle du système]
help-of-any-game-lang = La langue du jeu et des messages, comme `en` [par défaut : FRONDE_LANG, celle du système, ou celle du pack]
help-of-any-pack = Un dossier, un fichier .fronde ou un pack intégré [par défaut : ce dossier, ou le pack que nomme la sauvegarde]
help-of-any-paths = Des packs, ou des dossiers qui en contiennent
help-of-any-file = La sauvegarde
help-of-any-mods = Ajouter un mod ; peut être donné plusieurs fois
help-of-any-preferred = Ajouter un mod qui l'emporte en cas de conflit ; entre plusieurs, le dernier l'emporte
help-of-any-format = Comment écrire le résultat
help-of-any-level = Le niveau à jouer [par défaut : le premier]
help-of-any-players = Le nombre de joueurs [par défaut : le plus petit]
help-of-any-settings = Changer un réglage ou un champ, comme unrest_calm=2,typesetter.money=3 ; peut être donné plusieurs fois
help-of-any-seed = La même graine et les mêmes choix donnent la même partie [par défaut : 0, ou pour play et serve une nouvelle]
help-of-any-bots = Pour chaque joueur, ou pour tous : random, idle, repeat, greedy, search, expert, search:N, expert:N ou une stratégie [par défaut : random]
help-of-any-save = Garder la partie dans ce fichier
help-of-any-load = Reprendre une partie sauvegardée
help-of-any-games = Le nombre de parties à jouer, avec des graines qui se suivent [par défaut : 200]
help-of-any-threads = Le résultat est le même quel que soit ce nombre [par défaut : tous les cœurs]
help-of-any-budget = S'arrêter après ce temps, comme 10m, et dire ce qui est trouvé ; Ctrl+C fait de même
help-of-any-shard = Ne jouer que cette tranche des parties, comme 2/8 ; à utiliser avec --format json
help-of-any-merge = Ne rien jouer, et rendre compte de ces résultats JSON de toutes les tranches
help-of-any-html = Écrire aussi un rapport avec des graphiques

## Chaque commande, `help-of-COMMANDE`, puis ses arguments, `help-of-COMMANDE-ARGUMENT`

help-of-fronde = Écrire, vérifier et jouer des jeux de stratégie au tour par tour
help-of-fronde-version = Afficher la version

help-of-help = Afficher ce message, ou l'aide d'une commande

help-of-new = Créer un petit chapitre, ou un mod, comme point de départ
help-of-new-folder = Le dossier à créer
help-of-new-mod-of = Créer un mod de ce pack
help-of-new-lang = La langue dans laquelle l'écrire [par défaut : celle des messages] [valeurs possibles : en, fr]

help-of-check = Trouver les erreurs d'un contenu, sans y jouer
help-of-check-deny-warnings = Échouer aussi en cas d'avertissement
help-of-check-phrases = Avertir aussi partout où il manque une phrase au livret
help-of-check-baseline = Ignorer les avertissements de ce fichier de référence, et échouer pour tout autre
help-of-check-write-baseline = Noter les avertissements actuels dans ce fichier de référence

help-of-fmt = Mettre des fichiers en forme, dans le style commun
help-of-fmt-paths = Des fichiers, des packs, ou des dossiers qui en contiennent
help-of-fmt-check = Ne rien écrire : nommer les fichiers qui changeraient, et échouer s'il y en a

help-of-test = Lancer les tests écrits dans un contenu
help-of-test-filter = Ne lancer que les tests dont le titre contient ce texte
help-of-test-junit = Écrire aussi les résultats en XML JUnit
help-of-test-coverage = Compter les lignes que les tests exécutent, et écrire cette couverture au format lcov

help-of-run = Faire jouer une partie entière à des bots, et la raconter
help-of-run-stop-after = S'arrêter après ce nombre de nouveaux choix, pour sauvegarder une partie en cours

help-of-play = Jouer contre un bot, ou à plusieurs sur un clavier ; sans pack, jouer la campagne
help-of-play-bots = Pour chaque joueur, ou pour tous : easy, normal, hard, un autre bot ou une stratégie [par défaut : l'adversaire du niveau, ou search]
help-of-play-people = Qui est joué par des personnes, comme `revolution`, ou `revolution,law` à deux sur un clavier

help-of-sim = Faire jouer de nombreuses parties à des bots, et rendre compte de l'équilibre
help-of-sim-gates = Vérifier chaque critère de pack.toml, avec son niveau, ses bots et ses parties
help-of-sim-quick = Jouer le quart des parties de chaque critère, et ne refuser que ce qui est sûrement faux
help-of-sim-duel = Dire lequel de deux bots est le plus fort, comme expert,search
help-of-sim-profile = Dire lesquelles de vos lignes prennent le plus de temps
help-of-sim-sweep = Jouer chaque valeur d'un réglage ou d'un champ, comme unrest_calm=0,1,3 ou demand_chance=10%..50%:10
help-of-sim-from = Ne rien jouer, et rendre compte des parties et des remarques que des testeurs ont renvoyées dans ces fichiers
help-of-sim-saves = Écrire dans ce dossier une partie gagnée par chaque joueur ; les parties en erreur y vont aussi, ou sinon dans le dossier actuel

help-of-probe = Chercher ce que vaut chaque choix, et comment gagner un niveau sans réfléchir
help-of-probe-bots = Pour chaque joueur, ou pour tous [par défaut : search, ou greedy dans un jeu complet]
help-of-probe-games = Combien de parties étudier, et jouer pour confirmer chaque stratégie [par défaut : 40]
help-of-probe-strategies = Écrire la meilleure stratégie de chaque camp dans ce nouveau fichier .fronde

help-of-tune = Chercher le plus petit changement de quelques nombres qui équilibre un niveau
help-of-tune-vary = Un réglage ou un champ et ses valeurs, comme typesetter.money=1..4 ou unrest_calm=0,1,3 [par défaut : les nombres qui comptent le plus]
help-of-tune-target = Un taux de victoire, comme revolution=50% ou law=40%..60% [par défaut : ceux des critères, ou une part égale]
help-of-tune-write = Écrire les valeurs dans le source ou le tableau, si elles atteignent la cible
help-of-tune-games = Combien de parties jugent un jeu de valeurs, et combien le confirment [par défaut : 200]
help-of-tune-seed = La première graine, qui ne devrait pas être celle des critères [par défaut : 1000000]
help-of-tune-html = Écrire aussi le rapport dans une page
help-of-tune-bots = Pour chaque joueur, ou pour tous [par défaut : ceux des critères, ou search, ou greedy dans un jeu complet]

help-of-diff = Montrer ce qu'un changement dans un pack fait aux parties
help-of-diff-old = Le pack avant le changement
help-of-diff-new = Le pack après le changement
help-of-diff-saves = Rejouer ces sauvegardes avec les nouvelles règles

help-of-replay = Rejouer une sauvegarde, et dire où elle se déroule autrement

help-of-why = Expliquer un nombre, un ordre ou une nouvelle dans une partie sauvegardée
help-of-why-subject = Un nombre (heat, QUARTIER.unrest), un ordre (ORDRE, "ORDRE(QUARTIER)"), une réponse, une nouvelle ou un objectif
help-of-why-turn = Le tour en question ; un nombre est tel que ce tour l'a laissé [par défaut : le dernier]
help-of-why-viewer = Ne dire que ce que sait ce joueur

help-of-serve = Jouer dans un navigateur, et revoir la partie à mesure que vous changez ses règles
help-of-serve-port = Le port sur cette machine ; 0 en prend un qui est libre
help-of-serve-people = Qui est joué par des personnes [par défaut : le premier joueur]
help-of-serve-bots = Le bot qui joue les autres [par défaut : l'adversaire du niveau, ou search]
help-of-serve-saves = Où la page sauvegarde et charge les parties
help-of-serve-from = Proposer les parties et les remarques de ces fichiers, renvoyés par des testeurs

help-of-export = Écrire un jeu en un seul fichier, auquel chacun peut jouer dans un navigateur
help-of-export-packs = Un dossier, un fichier .fronde ou un pack intégré ; plusieurs forment une campagne, dans cet ordre
help-of-export-out = Le fichier à écrire : NOM.html, ou NOM.zip pour itch.io
help-of-export-title = Son nom sur l'écran titre [par défaut : le nom du chapitre]
help-of-export-designer = Garder les outils de conception : toutes les vues, les lignes des règles, les avertissements et l'export en test
help-of-export-closed = Empêcher le Studio d'ouvrir le fichier comme un projet
help-of-export-lang = La langue de départ, et celle des messages, comme `en` [par défaut : FRONDE_LANG, ou celle du joueur]

help-of-pack = Vérifier un pack, et en faire un zip à envoyer
help-of-pack-pack = Un dossier, ou un pack intégré
help-of-pack-out = Le zip à écrire

help-of-install = Mettre un pack dans votre bibliothèque, où jeux et mods le trouvent par son nom
help-of-install-file = Le zip d'un pack, ou son dossier. Il prend la place d'un pack installé du même nom
help-of-install-list = Énumérer les packs installés
help-of-install-remove = Retirer un pack de la bibliothèque

help-of-doc = Écrire le livret d'un pack et de ses mods
help-of-doc-out = Le dossier où l'écrire [par défaut : rulebook, ou pour le Markdown la sortie standard]
help-of-doc-reference = Écrire plutôt un aide-mémoire de conception, en Markdown : les noms publics du pack, avec leurs commentaires ##

help-of-translate = Écrire ou mettre à jour le fichier où un pack est traduit
help-of-translate-pack = Le dossier d'un pack, ou un fichier .fronde
help-of-translate-lang = La langue dans laquelle traduire, comme `en`
help-of-translate-tools = Ajouter les erreurs et les rapports de Fronde à ce que lisent les joueurs

help-of-explain = Expliquer le code d'une erreur ou d'un avertissement, ou les énumérer tous
help-of-explain-code = Par exemple `unknown-name`

help-of-lsp = Servir un éditeur, comme serveur de langage sur l'entrée et la sortie standard
help-of-lsp-lang = La langue des messages, comme `en` [par défaut : FRONDE_LANG, ou celle de l'éditeur]

help-of-host = Jouer pour un autre programme, en lignes de JSON sur l'entrée et la sortie standard
help-of-host-lang = La langue des messages, comme `en` [par défaut : FRONDE_LANG, ou l'anglais]

help-of-completions = Afficher le script qui permet à un shell de compléter ces commandes
help-of-completions-shell = Le shell auquel il est destiné

help-of-ir = Montrer ce que donne un contenu une fois compilé
help-of-ir-name = Ne montrer que cette définition, cette formule ou cet effet, de n'importe quel pack du jeu
help-of-sheet = Écrire les définitions d'une sorte dans un tableau
help-of-sheet-kind = Par exemple unit ou district
help-of-sheet-out = Un fichier .csv pour Excel ou LibreOffice [par défaut : afficher les lignes]
help-word-kind = SORTE
help-of-any-campaign = Enchaîner les niveaux, chacun partant de ce que le précédent transmet
