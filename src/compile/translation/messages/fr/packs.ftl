### Les fautes des manifestes, des zips et des images, et les avertissements.

## Les fichiers

file-is-not-text = ce fichier n'est pas du texte, ou bien il est en UTF-16 sans sa marque
file-is-not-utf-8 = ce fichier n'est pas en UTF-8 : il semble être en Windows-1252 (aussi appelé ANSI ou Latin-1)
file-is-damaged-utf-16 = ce fichier UTF-16 est abîmé ou tronqué
save-as-utf-8 = enregistrez de nouveau le fichier en choisissant l'encodage UTF-8
file-over-the-limit = un fichier fait { $most } Mio au plus
stored-file-over-the-limit = un tel fichier fait { $most } Mio au plus
pack-has-too-many-files = un pack a { $most } fichiers au plus
file-is-not-ordinary = ce n'est pas un fichier ordinaire
file-is-read-only = il est en lecture seule
file-in-the-way-of-a-save = il y a là autre chose qu'une sauvegarde que ce Fronde sait lire
fault-in-save-file = { $path } : { $cause }
name-file-after-language = donnez au fichier le nom de sa langue : fr.ftl
not-a-language-code = `{ $written }` n'est pas le code d'une langue, comme `fr` ou `pt-BR`

## Trouver un pack

folder-holds-no-pack = `{ $path }` ne contient ni pack ni fichier .fronde
pack-not-among-files-given = `{ $name }` n'est pas un pack intégré, et `{ $manifest }` n'est pas parmi les fichiers fournis
folder-has-no-manifest = `{ $name }` n'est pas un pack : il n'a pas de pack.toml. `fronde new` en crée un.
neither-pack-nor-source = `{ $name }` n'est ni un pack ni un fichier .fronde
no-such-pack-but-near = aucun fichier, dossier ou pack intégré ne s'appelle `{ $name }`. Vouliez-vous dire `{ $near }` ?
no-such-pack-among-bundled = aucun fichier, dossier ou pack intégré ne s'appelle `{ $name }`. Les packs intégrés sont { $bundled }.

## Les zips

zip-is-refused = `{ $path }` est refusé : { $cause }
zip-feature-is-off = ce programme a été compilé sans la fonctionnalité `zip` de Fronde
zip-over-the-limit = un zip fait { $most } Mio au plus une fois décompressé
zip-is-damaged = il est abîmé, ou ce n'est pas un zip
zip-has-too-many-files = un zip a { $most } fichiers au plus
zip-entry-leads-out = il contient `{ $path }`, qui est un lien ou qui sort de son dossier
zip-entry-is-damaged = il contient `{ $path }`, qui est abîmé et ne peut pas être décompressé
zip-entry-is-unsupported = il contient `{ $path }`, qui est protégé par un mot de passe ou compressé d'une façon que Fronde ne sait pas lire
zip-entry-has-another-size = il contient `{ $path }`, qui ne peut pas être décompressé (sa taille n'est pas celle que le zip annonce)
zip-has-a-file-twice = il contient deux fichiers nommés `{ $path }`
zip-has-no-manifest = il n'a pas de pack.toml, ce n'est donc pas un pack
zip-has-several-packs = il contient plusieurs packs, dont `{ $one }` et `{ $other }` : faites un zip de chacun

## Les images

picture-has-another-ending = l'image `{ $path }` n'a pas l'extension d'une image
picture-endings = utilisez .svg, .png, .jpg ou .webp
picture-cannot-be-read = l'image `{ $path }` ne peut pas être lue : { $cause }
picture-over-the-limit = l'image `{ $path }` est trop lourde : une image fait { $most } Mio au plus
make-picture-smaller = réduisez-la, ou enregistrez-la en JPEG ou en WebP
picture-has-another-format = l'image `{ $path }` n'est ni un PNG, ni un JPEG, ni un WebP
export-picture-again = exportez-la de nouveau : renommer un fichier ne le convertit pas
picture-is-outside = l'image `{ $path }` est hors du pack
copy-picture-in = copiez-la dans le dossier du pack, et donnez son chemin à partir de là
picture-path-has-backslash = l'image `{ $path }` a un `\` dans son chemin
write-slashes = écrivez `/` entre les dossiers, même sous Windows
picture-is-missing = l'image `{ $path }` est introuvable
picture-path-starts-from-pack = son chemin part du dossier du pack
picture-in-wrong-case = l'image `{ $path }` n'est pas écrite avec les bonnes majuscules
write-path-in-true-case = écrivez `{ $path }` : sur certains systèmes, les majuscules comptent
svg-is-too-deep = l'image `{ $path }` a des éléments imbriqués sur plus de { $most } niveaux
svg-has-attributes-in-doctype = l'image `{ $path }` donne des attributs dans son DOCTYPE, où ils ne peuvent pas être vérifiés
svg-is-invalid = l'image `{ $path }` n'est pas un SVG valide : le lecteur de XML répond « { $original } »
svg-has-another-root = l'image `{ $path }` ne commence pas par `<svg xmlns="{ $namespace }">`
svg-holds-a-script = l'image `{ $path }` contient un script, à sa ligne { $line }
svg-needs-another-file = l'image `{ $path }` a besoin d'un autre fichier, à sa ligne { $line }
save-as-plain-svg = enregistrez-la en SVG simple, en y incorporant tout ce qu'elle montre

## Qui appelle qui

settled-before-play = { $what } se décide avant la partie, et ne peut donc pas dépendre de ceci
use-numbers-and-settings = utilisez des nombres et des réglages, ou changez l'état dans `on start {"{"} … {"}"}`
effect-uses-test-words = cet effet emploie des mots réservés aux tests
depends-on-itself = ce calcul dépend de lui-même : { $chain }
nothing-may-lead-back = rien ne peut ramener à soi-même ; pour refaire quelque chose, utilisez `repeat` ou `while`
cycle-goes-on-here = puis passe par ici
hook-sets-itself-off = ce déclencheur peut se relancer lui-même
hook-sets-itself-off-by = ce déclencheur peut se relancer lui-même : { $chain }
running-reaction-is-deaf = pendant qu'il s'exécute, il n'entend aucun événement : il ne réagira donc pas à ce qu'il provoque
running-hook-is-guarded = pendant qu'il s'exécute pour une chose, le déclencher de nouveau pour cette chose ne fait rien
hook-goes-round = il tourne jusqu'à ce qu'une condition l'arrête ou que la partie tombe en erreur ; `repeat` ou `while` le dit clairement

## Les avertissements

no-such-warning = aucun avertissement ne s'appelle `{ $name }`
explain-lists-warnings = `fronde explain` en donne la liste ; une erreur ne peut pas être autorisée
news-never-appears = ceci n'est jamais vrai : cette nouvelle ne peut donc jamais paraître
mend-condition-or-publish = corrigez la condition, ou faites paraître la nouvelle avec `publish(…)`
answer-never-given = ceci n'est jamais vrai : cette réponse ne peut donc jamais être donnée
mend-condition = corrigez la condition
news-comes-too-late = cette nouvelle est prévue au tour { $due }, mais la partie finit au plus tard au tour { $last }
all-answers-can-close = toutes les réponses que `{ $side }` peut y faire risquent d'être fermées en même temps
add-an-open-answer = ajoutez une dernière réponse sans `requires`
unused-function = `{ $name }` ne sert jamais : rien ne l'appelle
unused-menu = `{ $name }` ne sert jamais : aucun choix ne l'inclut
unused-event = `{ $name }` ne sert jamais : rien ne l'envoie
unused-state = `{ $name }` ne sert jamais : rien ne le lit ni ne le change
unused-setting = `{ $name }` ne sert jamais : rien ne le lit
unused-status = `{ $name }` ne sert jamais : rien ne l'impose
unused-promise = `{ $name }` ne sert jamais : rien ne fait cette promesse
unused-tag = `{ $name }` ne sert jamais : rien ne porte cette étiquette
use-it-or-remove-it = servez-vous-en, ou supprimez cette déclaration ; si elle est là pour les mods, ajoutez `# allow(unused)`
gate-names-unknown-level = ce critère nomme un niveau `{ $name }`, qui n'existe pas
gate-names-unknown-order = ce critère nomme un ordre `{ $name }`, qui n'existe pas
gate-names-unknown-player = ce critère nomme un joueur `{ $name }`, qui n'existe pas
gate-choose-among = choisissez { $known }
third-side-has-no-seat = un chapitre a deux camps : `{ $name }` n'est donc jamais dans la partie
use-a-neutral-power = pour une troisième force, une définition `power`, qui est neutre, peut convenir ; `patch side` renomme un camp
player-has-no-seat = ce jeu se joue à { $most } au plus : `{ $name }` n'est donc jamais dans la partie
remove-player-or-add-seats = supprimez ce joueur, ou augmentez le nombre qui suit `players`
rounds-down-to-zero = les nombres sont arrondis vers le bas : ceci vaut donc toujours 0
multiply-first = multipliez d'abord et divisez en dernier, ou utilisez `… % of …`
take-share-of-more = prenez cette part d'un nombre plus grand
chance-always-comes-up = cette probabilité dépasse 100 % : elle se réalise donc toujours
chance-never-comes-up = cette probabilité est inférieure à 0 % : elle ne se réalise donc jamais
range-of-a-chance = une probabilité va de `0%` à `100%`
order-mixes-priorities = cet ordre fait des choses de priorités { $lowest } et { $highest }, et s'exécutera tout entier à la priorité { $lowest }
effect-has-priority = priorité { $priority }
say-which-priority = dites laquelle vous voulez : `priority: { $lowest }` ou `priority: { $highest }`
district-is-cut-off = aucune unité ne peut aller de `{ $centre }` à `{ $district }`
name-a-neighbour = nommez un voisin dans son champ `borders`
rename-leads-nowhere = `{ $old }` est renommé en `{ $new }`, et rien ne s'appelle ainsi
write-name-of-today = écrivez son nom actuel, ou "" si cela n'existe plus

## `fronde explain`

no-such-code = il n'y a pas de code `{ $code }`. `fronde explain` en donne la liste.
no-such-code-but-near = il n'y a pas de code `{ $code }`. Vouliez-vous dire `{ $near }` ?

## Les manifestes qui ne sont pas du TOML

toml-unfinished-merge = ce fichier contient une fusion inachevée
toml-finish-the-merge = gardez une seule version et supprimez les marqueurs
toml-curly-quotes = ce ne sont pas des guillemets droits
toml-use-straight-quotes = mettez le texte entre guillemets droits : "…"
toml-unclosed-text = ce texte n'est jamais refermé
toml-close-the-text = terminez-le par `{ $quote }`
toml-unopened-text = il manque le guillemet qui ouvre ce texte
toml-unclosed-bracket = ce `{ $opening }` n'est jamais refermé
toml-close-the-bracket = ajoutez le `{ $closing }` qui le termine
toml-backslash = entre guillemets, `\` commence un code comme `\n`, et ne s'écrit pas tel quel
toml-avoid-the-backslash = dans un chemin, écrivez `/`, même sous Windows ; ailleurs, écrivez `\\`
toml-key-twice = `{ $key }` est donné deux fois
toml-keep-one-line = supprimez l'une des deux lignes
toml-section-twice = il y a déjà une section ou une clé nommée `{ $key }`
toml-join-the-sections = mettez toutes ses lignes sous un seul titre
toml-no-equals = il manque un `=` à cette ligne
toml-shape-of-a-line = chaque ligne s'écrit `clé = "valeur"`, sous `[pack]` ou `[dependencies]` ; un commentaire commence par `#`
toml-no-value = il n'y a pas de valeur après ce `=`
toml-give-a-value = écrivez-en une sur la même ligne, ou supprimez la ligne
toml-key-needs-quotes = un nom qui a des accents, des espaces ou des signes se met entre guillemets, même avant `=`
toml-text-needs-quotes = il manque des guillemets autour de `{ $text }`
toml-truth-in-capitals = `true` et `false` s'écrivent sans majuscule
toml-write = écrivez `{ $code }`
toml-no-comma = il manque une virgule avant ceci
toml-use-commas = séparez les éléments par `,`
toml-more-after-text = le texte est déjà terminé, et ceci vient après
toml-end-the-line = mettez chaque clé sur sa propre ligne, sans `,` ni `;` à la fin ; dans un texte, un guillemet s'écrit `\"`
toml-other = ce manifeste ne peut pas être lu à partir d'ici

## Ce que dit un manifeste

manifest-has-no-pack-section = ce manifeste n'a pas de section `[pack]`
start-with-pack-section = commencez-le par `[pack]`, puis `name = "mon-pack"` et `version = "0.1.0"`
manifest-wants-a-list = `{ $key }` est une liste, comme ["un", "autre"]
manifest-lacks-key = ce pack n'a pas de clé `{ $key }`
add-manifest-key = ajoutez `{ $key } = "{ $example }"`
manifest-bad-name = le nom d'un pack commence par une lettre et n'a pas d'espaces
signs-of-a-pack-name = utilisez des lettres, des chiffres, `-` et `_`, comme dans `paris-1830`
manifest-bad-version = `{ $version }` n'est pas une version
write-three-numbers = écrivez trois nombres : "1.0.0"
manifest-bad-versions = `{ $text }` n'est pas une plage de versions
write-a-range-of-versions = écrivez "1" pour toute version 1, ou ">=1.2, <3"
manifest-unknown-key = `{ $key }` ne veut rien dire ici
manifest-known-keys = les clés possibles ici sont { $keys }
manifest-wants-a-section = il faut ici une section, avec son nom entre [ ]
manifest-wants-text = il faut ici un texte, entre guillemets
manifest-wants-truth = il faut ici `true` ou `false`
manifest-wants-a-count = il faut ici un nombre entier supérieur à zéro
gate-needs-double-brackets = chaque critère commence par `[[gates]]`, entre doubles crochets
gate-wants-a-lazy-bot = il faut ici "idle" ou "repeat"
gate-wants-a-band = il faut ici une fourchette, comme "30%..70%"
gate-wants-a-share = écrivez une part entre guillemets, de "0%" à "100%"
gate-rare-needs-worth-giving = `rare` liste les ordres dispensés de `worth_giving`, et ce critère n'a pas de `worth_giving`
gate-add-worth-giving = ajoutez une ligne comme `worth_giving = "10%"`, ou retirez `rare`

## Les dépendances

two-packs-of-one-name = deux packs s'appellent `{ $name }` : { $one } et { $other }
rename-one-pack = renommez l'un des deux
no-pack-at-path = il n'y a pas de pack à l'emplacement `{ $path }`
path-starts-from-manifest = le chemin part du dossier de ce pack.toml
dependency-not-found = le pack `{ $name }` n'est ni à côté de celui-ci, ni intégré
open-dependency-in-studio = ouvrez-le aussi dans le Studio, comme un projet à part
install-dependency = demandez-le à son auteur, puis lancez `fronde install { $name }.zip`
say-where-dependency-is = dites où il est : `{ $key } = {"{"} path = "{ $path }" {"}"}`
put-dependency-beside = mettez son dossier à côté de celui de ce pack, ou dites où il est : `{ $key } = {"{"} path = "…" {"}"}`
dependency-has-another-name = le pack qui se trouve dans { $path } est `{ $found }`, et non `{ $name }`
dependency-has-another-version = il faut ici `{ $name }` { $versions }, mais { $path } est en version { $version }
pre-release-comes-before = la version { $version } précède la { $release } ; pour l'accepter, demandez "{ $version }"
packs-wait-for-each-other = ces packs s'attendent les uns les autres : { $chain }
after-nearly-names-a-pack = aucun pack de ce jeu ne s'appelle `{ $name }` : ceci ne fait donc rien

## Les dossiers qui ne seraient pas les mêmes sur un autre ordinateur

names-differ-in-case = `{ $one }` et `{ $other }` ne diffèrent que par les majuscules : Windows et macOS ne peuvent en garder qu'un
names-differ-in-accents = deux fichiers s'appellent `{ $path }`, avec des accents codés différemment : macOS ou un zip ne peuvent en garder qu'un
rename-one-file = renommez l'un des deux, ou supprimez-le
link-leaves-the-pack = `{ $path }` est un lien qui sort du pack : sa cible manquerait dans une copie du dossier
replace-link-by-copy = remplacez-le par une copie, ou faites de sa cible un pack dont le vôtre dépend
in-cell = ligne { $row }, colonne { $column } ({ $heading }) : { $cause }
sheet-is-missing = il n'y a pas de tableau `{ $path }`
sheet-path-starts-here = son chemin part du dossier de ce fichier
sheet-is-outside = le tableau `{ $path }` est hors du pack : copiez-le dedans
sheet-of-unknown-sort = `{ $path }` n'est pas un tableau que Fronde sait lire
sheet-of-unknown-sort-hint = enregistrez-le en `.csv`, `.tsv`, `.xlsx` ou `.ods`
sheet-of-nested-kind = chaque `{ $kind }` se définit dans son `{ $outer }` : un tableau ne peut que les modifier, avec `patch sheet`
sheets-are-too-large = les tableaux de ce jeu font en tout plus de { $most } Mio
sheet-has-no-header = ce tableau n'a pas de ligne de titres
sheet-has-no-header-hint = donnez-lui une ligne de titres, dont l'un est `id`
sheet-quote-is-open = cette cellule commence par un guillemet qui ne la termine pas : écrivez `""` pour un guillemet à l'intérieur
sheet-heading-is-repeated = une autre colonne porte ce titre
row-has-no-id = cette ligne n'a pas d'`id` ; pour une note, commencez son `id` par `#`
row-id-is-repeated = `{ $id }` est aussi l'id de la ligne { $row }
cell-is-no-name = `{ $text }` ne peut pas être un nom, qui n'a que des lettres, des chiffres et `_`, et n'est pas un mot du langage
cell-cannot-adjust = une cellule donne une valeur, et ne peut rien ajouter à une autre : écrivez le résultat
cell-is-a-date = le tableur a fait de cette cellule une date : donnez-lui le format Nombre ou Texte, et retapez-la
cell-is-an-error = le tableur affiche ici l'erreur `{ $text }` : corrigez-la dans le tableur
cell-was-never-worked-out = cette formule n'a pas de valeur enregistrée : ouvrez le classeur dans un tableur, et enregistrez-le
cell-number-is-unclear = `{ $text }` est un nombre en anglais et un autre en français : écrivez-le sans virgule
cell-number-is-not-whole = `{ $text }` tombe entre deux nombres ou pourcentages entiers, et Fronde n'en a pas d'autres
cell-number-is-too-large = `{ $text }` est un nombre trop grand
cell-lacks-percent-sign = cette colonne contient des pourcentages : écrivez `{ $text } %`
workbook-is-damaged = ce n'est pas un classeur, ou il est abîmé ou protégé par un mot de passe ({ $original })
workbook-is-out-of-order = ses cellules sont dans le désordre : ouvrez-le dans un tableur, et enregistrez-le
workbook-lacks-sheet = il n'a pas de feuille `{ $name }`, seulement { $names }
workbook-is-too-large = il fait plus de { $most } Mio une fois décompressé
workbook-sheet-is-too-large = sa feuille contient plus de { $most } Mio de texte
workbook-has-too-many-cells = ses feuilles s'étendent sur plus de { $most } cellules
workbooks-are-not-built-in = cette version de Fronde n'a pas la fonctionnalité `workbooks`
