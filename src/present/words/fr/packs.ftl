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
depends-on-itself = ceci dépend de soi-même : { $chain }
nothing-may-lead-back = rien ne peut ramener à soi-même ; pour refaire quelque chose, utilisez `repeat` ou `while`
cycle-goes-on-here = puis passe par ici
hook-sets-itself-off = ce crochet peut se déclencher lui-même
hook-sets-itself-off-by = ce crochet peut se déclencher lui-même : { $chain }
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
use-it-or-remove-it = servez-vous-en ou supprimez ceci ; si c'est là pour les mods, ajoutez `# allow(unused)`
gate-names-unknown-level = ce critère nomme un niveau `{ $name }`, qui n'existe pas
gate-names-unknown-player = ce critère nomme un joueur `{ $name }`, qui n'existe pas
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
