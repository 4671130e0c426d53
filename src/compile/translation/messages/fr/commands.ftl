### Ce que disent les commandes.

## Toutes les commandes

command-error = erreur : { $cause }
heading-of-a-hint = conseil :
heading-of-another-place = Voir aussi :
chosen-language-is-no-code = `{ $written }`, dans { $source }, n'est pas le code d'une langue, comme `fr` ou `pt-BR`
messages-stay-in-english = Ni Fronde ni aucun de ces packs n'a de messages en `{ $code }` : ils sont donc en anglais.
no-starter-in-language = Fronde n'a pas de pack de départ en `{ $code }` : choisissez `en` ou `fr`
folder-cannot-be-made = `{ $path }` ne peut pas être créé : { $cause }
name-of-a-content-file = c'est le nom d'un fichier de règles
table-not-laid-out = un tableau n'a pas pu être mis en page
zip-cannot-be-changed = `{ $path }` est un zip : décompressez-le pour changer ses fichiers
ir-has-no-such-name = rien ne s'appelle `{ $name }`
ir-has-a-near-name = rien ne s'appelle `{ $name }`. Vouliez-vous dire `{ $near }` ?

## Préparer une partie

setting-flag-lacks-a-value = écrivez-le sous la forme nom=valeur
pack-of-save-has-moved = cette sauvegarde a besoin du pack `{ $name }`, qui se trouvait dans `{ $path }` : nommez le pack et ses mods sur la ligne de commande
pack-of-save-is-not-bundled = cette sauvegarde a besoin du pack `{ $name }`, qui était un pack intégré : nommez le pack et ses mods sur la ligne de commande
save-has-no-game-pack = cette sauvegarde est abîmée : elle ne nomme aucun pack
installed-pack-cannot-be-played = Le pack installé `{ $name }` n'est pas jouable : voyez `fronde check { $name }`.

## `check`

findings-not-shown = { $count ->
    [one] { $count } autre n'est pas affiché ; `--format json` donne la liste entière.
   *[other] { $count } autres ne sont pas affichés ; `--format json` donne la liste entière.
  }
check-summary = { $packs } { $packs ->
    [one] pack vérifié
   *[other] packs vérifiés
  } : { $errors } { $errors ->
    [one] erreur
   *[other] erreurs
  }, { $warnings } { $warnings ->
    [one] avertissement
   *[other] avertissements
  }
check-summary-with-baseline = { $packs } { $packs ->
    [one] pack vérifié
   *[other] packs vérifiés
  } : { $errors } { $errors ->
    [one] erreur
   *[other] erreurs
  }, { $warnings } { $warnings ->
    [one] avertissement
   *[other] avertissements
  }, et { $excused } dans la référence
more-on-a-code = Pour en savoir plus sur un code, lancez `fronde explain { $code }`.
pack-to-send-has-warnings = `{ $pack }` a { $count } { $count ->
    [one] avertissement
   *[other] avertissements
  } : voyez `fronde check`.
baseline-cannot-be-read = la référence `{ $path }` ne peut pas être lue : { $cause }. Créez-en une avec --write-baseline
baseline-is-damaged = la référence `{ $path }` est abîmée : supprimez-la, puis créez-en une avec --write-baseline
baseline-is-too-new = la référence `{ $path }` a été écrite par une version plus récente de Fronde
baseline-is-foreign = la référence `{ $path }` n'a pas été écrite par Fronde
baseline-would-replace-a-file = `{ $path }` existe déjà, et n'est pas une référence que cette version de Fronde sait lire
baseline-is-inexact = La référence `{ $path }` n'énumère pas les textes qui manquent à une traduction : elle excuse donc aussi les nouveaux. Réécrivez-la avec --write-baseline pour qu'elle soit exacte.

## `fmt`

file-would-be-formatted = À mettre en forme : { $path }
file-was-formatted = Mis en forme : { $path }
file-is-left-unformatted = erreur : `{ $path }` est laissé tel quel : { $cause }
fmt-summary = { $count } { $count ->
    [one] fichier
   *[other] fichiers
  } : { $changed } mis en forme, { $tidy } déjà en forme{ $skipped ->
    [0] {""}
    [one] , { $skipped } laissé avec des erreurs
   *[other] , { $skipped } laissés avec des erreurs
  }
fmt-check-summary = { $count } { $count ->
    [one] fichier
   *[other] fichiers
  } : { $changed } à mettre en forme, { $tidy } déjà en forme{ $skipped ->
    [0] {""}
    [one] , { $skipped } laissé avec des erreurs
   *[other] , { $skipped } laissés avec des erreurs
  }
nothing-to-format-there = aucun fichier ni dossier ne s'appelle `{ $path }`
bundled-pack-cannot-be-formatted = aucun fichier ni dossier ne s'appelle `{ $path }`. Le pack de ce nom est intégré à Fronde, et ne peut pas changer
unformatted-as-unreadable = il ne peut pas être lu : { $cause }
unformatted-as-unwritable = il ne peut pas être écrit : { $cause }
unformatted-as-utf-16 = il est en UTF-16, que Fronde lit mais n'écrit pas ; enregistrez-le de nouveau en choisissant l'encodage UTF-8
unformatted-as-unsafe = une fois mis en forme, il dépasserait { $most } Mio ou n'aurait plus le même sens

## `new`

folder-for-new-pack-is-taken = `{ $path }` existe déjà, et n'est pas un dossier vide
new-pack-was-made = Le pack `{ $name }` est créé. Ouvrez { $path } dans un éditeur de texte, puis essayez :
new-mod-of-a-lone-file = un mod a besoin d'un pack avec un pack.toml, et non d'un fichier seul

## `pack` et `install`

zip-needs-its-ending = `{ $path }` doit se terminer par .zip
zip-was-written = { $path } est écrit ({ $size } ko).
receiver-needs-other-packs = Qui le reçoit doit aussi avoir { $packs }.
lone-file-cannot-be-packed = `{ $pack }` est un fichier seul : il faut à un pack un dossier avec un pack.toml
pack-cannot-be-packed = `{ $pack }` ne peut pas être mis dans un zip : { $cause }
installing-a-bundled-name = `{ $name }` est le nom d'un pack intégré : donnez-en un autre à celui-ci
install-the-dependency-first = `{ $name }` a besoin de `{ $needed }` : installez d'abord `{ $needed }`
no-folder-for-the-library = il n'y a pas de dossier où garder vos packs : indiquez-en un dans FRONDE_HOME
pack-was-installed = `{ $name }` { $version } est installé.
pack-was-installed-again = `{ $name }` { $version } est installé, à la place de la version { $earlier }.
pack-is-not-installed = aucun pack du nom de `{ $name }` n'est installé. `fronde install --list` montre ceux qui le sont.
near-pack-is-installed = aucun pack du nom de `{ $name }` n'est installé. Vouliez-vous dire `{ $near }` ?
installed-pack-cannot-be-removed = `{ $path }` ne peut pas être supprimé : { $cause }
installed-pack-was-removed = `{ $name }` est retiré.
installed-packs-are-stranded = Sans lui, { $packs } { $count ->
    [one] n'est plus jouable
   *[other] ne sont plus jouables
  }.
installed-pack-is-unreadable = Il ne peut pas être lu : réinstallez-le, ou retirez-le.
library-is-empty = Aucun pack n'est installé.
library-columns = Pack{"\u0009"}Version{"\u0009"}Description

## `doc` et `export`

rulebook-was-written = { $path } est écrit
rule-text-lacks-words = Il manque des mots au texte des règles à { $count } { $count ->
    [one] endroit
   *[other] endroits
  } :
place-that-lacks-words = {"  "}{ $place } : { $advice }
export-needs-its-ending = `{ $path }` doit se terminer par .html ou .zip
export-has-no-engine = ce Fronde a été compilé sans son moteur pour navigateurs, ou avec un moteur périmé. Dans le dossier de Fronde, lancez `cargo xtask web`, puis `cargo install --path .`
export-was-written = { $path } est écrit ({ $units },{ $tenths } Mo).
exported-packs-share-a-name = deux de ces packs s'appellent `{ $name }`
exported-mod-fits-no-pack = le mod `{ $pack }` n'est fait pour aucun de ces packs

## `serve`

port-is-taken = le port { $port } ne peut pas être ouvert : un autre programme l'utilise. Choisissez-en un autre avec --port
port-cannot-be-opened = le port { $port } ne peut pas être ouvert : { $cause }. Choisissez-en un autre avec --port
served-playtest-is-skipped = { $path } est laissé de côté : { $cause }
http-wrong-host = cette page n'est servie qu'à l'adresse 127.0.0.1:{ $port } ou localhost:{ $port }
http-foreign-site = les requêtes d'autres sites sont refusées
http-body-is-not-json = le corps d'une requête est du JSON, envoyé en application/json
http-no-such-page = cette page n'existe pas
http-bad-query = les paramètres de cette adresse ne peuvent pas être lus
http-request-is-too-long = une requête fait au plus { $most } Kio
http-no-such-route = il n'y a pas de route `{ $route }` pour cette méthode
http-unreadable-request = cette requête ne peut pas être lue
http-wrong-method = seules les méthodes GET et POST sont acceptées
http-own-fault = Fronde a rencontré une erreur interne

## Un appel incorrect

call-unknown-argument = l'argument `{ $argument }` n'est pas attendu ici
call-unknown-command = la commande `{ $command }` n'existe pas
call-lacks-a-command = il manque une commande
call-lacks-arguments = { $count ->
    [one] il manque l'argument { $arguments }
   *[other] il manque les arguments { $arguments }
  }
call-lacks-a-value = il manque une valeur à `{ $argument }`
call-has-a-spare-value = la valeur `{ $value }` est de trop pour `{ $argument }`
call-has-an-unknown-value = la valeur `{ $value }` ne convient pas à `{ $argument }`
call-has-a-bad-value = la valeur `{ $value }` ne convient pas à `{ $argument }` : { $cause }
call-repeats-an-argument = `{ $argument }` ne peut être donné qu'une fois
call-has-a-conflict = `{ $argument }` ne peut pas être donné avec { $others }
call-is-not-utf-8 = un des arguments n'est pas en UTF-8
call-is-wrong = ces arguments ne conviennent pas à cette commande
call-value-is-no-number = il faut un nombre entier, écrit en chiffres et sans signe
call-value-is-too-large = ce nombre est trop grand
call-value-is-zero = il faut au moins 1
call-value-is-out-of-range = il faut un nombre de { $least } à { $most }
call-tip-near = conseil : vouliez-vous dire { $near } ?
call-tip-as-a-value = conseil : pour donner `{ $argument }` comme valeur, écrivez `-- { $argument }`
call-tip-help = Pour en savoir plus, essayez `--help`.

## fronde doc --reference

reference-enums = Énumérations
reference-enum = Énumération
reference-variants = Variantes
reference-meaning = Sens
reference-tags = Étiquettes
reference-tag = Étiquette
reference-definitions = Définitions
reference-kind = Sorte
reference-kinds = Sortes
reference-state = État
reference-type = Type
reference-starts-at = Au départ
reference-file = Fichier
reference-effects = Effets
reference-effect = Effet
reference-priority = Priorité
reference-what-it-does = Ce qu'il fait
reference-formulas = Formules
reference-formula = Formule
reference-gives = Donne
reference-events = Événements
reference-event = Événement
reference-when = Quand
reference-menus = Menus
reference-menu = Menu
reference-settings = Réglages
reference-setting = Réglage
reference-default = Par défaut
reference-field = Champ
reference-hook = Déclencheur
reference-known-inside = Connu à l'intérieur
reference-is-generated = Écrit par `fronde doc --reference`. Pour le changer, modifiez les commentaires `##` du pack.
reference-title = Les mots de { $pack }
reference-type-and-set = Ses définitions ont le type { $ty }, et { $set } est leur ensemble.
reference-type-alone = Ses définitions ont le type { $ty }.
reference-applied-type = Elles ont des paramètres : avec ses arguments, chacune a le type { $ty }.
reference-made-type = Chaque exemplaire créé en jeu a le type { $ty }, et { $set } contient tous ceux qui ont existé.
reference-parent-and-field = Elles se placent dans une définition { $parent }, qui les réunit dans son champ { $field }.
reference-parent = Elles se placent dans une définition { $parent }.
reference-one-at-a-time = On en joue une à la fois, que désigne { $name }.
reference-required = obligatoire
reference-given = donné
reference-always-in-force = Toujours en vigueur.
reference-in-force-when = En vigueur quand { $condition }.
reference-players = Ce sont les joueurs, au nombre de { $seats }.
reference-range-of-players = Ce sont les joueurs, de { $least } à { $most } par partie.
sheet-is-written-as-csv = `{ $path }` doit finir par `.csv` ou `.tsv` : un tableur pourra ensuite en faire un classeur
sheet-is-in-use = le jeu lit `{ $path }`, qui n'est donc pas écrasé : nommez un autre fichier
sheet-was-written = { $count } { $count ->
    [one] ligne écrite
   *[other] lignes écrites
} dans { $path }.
sheet-kind-is-unknown = il n'y a pas de sorte `{ $name }` : ce jeu a { $kinds }
campaign-goes-round = La campagne est arrêtée après { $count } niveaux.
