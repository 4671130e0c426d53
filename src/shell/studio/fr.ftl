close = Fermer
cancel = Annuler
ok = OK
open = Ouvrir
create = Créer
replace = Remplacer
download = Télécharger
copy = Copier
copied = Copié.
language = Langue du Studio
starting = Démarrage…
running = Travail en cours…
needs-a-host = Le Studio ne peut pas s'ouvrir depuis un fichier. Placez son dossier sur un site web, ou lancez « cargo xtask studio ».
crash = Le moteur est tombé en panne, et a redémarré. Vos fichiers sont intacts. Cause : { $cause }
failed = Cela n'a pas fonctionné : { $cause }
mend-first = Corrigez d'abord ceci : { $error }
changed-meanwhile = Les fichiers ont changé entre-temps : rien n'a été fait. Réessayez.

## The first screen

lead = Écrivez un jeu de stratégie, jouez-y en l'écrivant, et envoyez-le à qui vous voulez. Tout reste dans ce navigateur.
start = Commencer
new-chapter = Nouveau chapitre
new-chapter-help = Une petite ville, avec un guide à côté. Commencez ici.
new-chapter-name = Petite ville
new-mod = Nouveau mod
new-mod-help = Modifiez un jeu fourni sans toucher à ses fichiers.
new-mod-name = Mon mod
new-copy = Copier un pack fourni
new-copy-help = Tous ses fichiers deviennent les vôtres.
new-copy-name = Ma copie
open-file = Ouvrir un fichier
open-file-help = Un zip, un jeu exporté ou un fichier .fronde. Vous pouvez aussi le déposer ici.
open-folder = Ouvrir un dossier
open-folder-help = Travaillez sur un pack de votre ordinateur, là où il se trouve.
project-name = Nom
bundled-pack = Pack fourni
written-in = Écrit en
your-projects = Vos projets
no-project = Aucun pour l'instant.
no-storage = Ce navigateur ne conserve rien pour le Studio. Vous pouvez tout de même travailler, et télécharger votre projet en zip.
storage-help = Un navigateur peut effacer ce qu'il conserve ; Safari le fait après sept jours sans visite. Téléchargez un zip de ce qui vous tient à cœur.
changed = Modifié le { $time }.
remove-project = Supprimer
remove-question = « { $name } » et toutes ses versions antérieures disparaîtront de ce navigateur pour de bon.
project-gone = Ce navigateur n'a pas ce projet.
cannot-open = Impossible d'ouvrir « { $name } » : { $cause }
several-opened = Chacun de ces packs est désormais un projet à part : { $names }.
licences = Licences des bibliothèques de cette page

## Keeping work

projects = Projets
project = Projet
more = Plus
kept = Conservé dans ce navigateur.
kept-in-folder = Conservé dans le dossier « { $name } ».
never-downloaded = Jamais téléchargé.
downloaded = Téléchargé le { $time }.
changed-since-download = Modifié depuis son téléchargement, le { $time }.
download-zip = Télécharger un zip
unstored = Ce navigateur ne conserve pas vos modifications. Téléchargez-les avant de partir.
taken = Ce projet est maintenant ouvert dans un autre onglet.
take-back = Travailler plutôt ici
versions = Versions antérieures
versions-help = Choisissez-en une pour y revenir. Votre travail actuel est aussi conservé comme version.
no-version = Il n'y en a pas encore. Une version est conservée dès votre première modification, puis toutes les cinq minutes.
restored = Le projet est revenu à son état du { $time }.
version-editing = Avant des modifications
version-removal = Avant la suppression ou le renommage d'un fichier
version-replacement = Avant la réécriture de fichiers
version-restoring = Avant le retour à une autre version
version-folder = Avant une modification faite dans le dossier
version-other-tab = D'un onglet qui n'avait plus le projet
folder-keep = Conserver dans un dossier
folder-leave = Ne plus utiliser le dossier
folder-allow = Autoriser
folder-not-allowed = Vos modifications sont conservées ici, mais pas dans le dossier « { $name } » tant que vous ne l'autorisez pas.
folder-fault = Vos modifications sont conservées ici, mais pas dans le dossier « { $name } ».
folder-clash = Modifié à la fois ici et dans le dossier : { $paths }. Vous voyez la version du dossier ; la vôtre est dans « Versions antérieures ».
folder-is-no-pack = ce dossier n'a pas de pack.toml.
folder-not-empty = ce dossier n'est pas vide.
folder-too-large = ce dossier est trop volumineux pour être un pack.

## Sending

export = Exporter le jeu
export-help = Un seul fichier, qui se joue dans tout navigateur, sans réseau ni installation.
export-title = Titre, si ce n'est pas le nom du chapitre
export-form = Format
export-html = Une page, à envoyer ou à héberger
export-zip = Un zip pour itch.io
export-opens = Permettre au Studio de l'ouvrir comme projet
export-designer = Garder les outils de conception, qui montrent les secrets
exported = « { $name } » est dans vos téléchargements.
share = Partager par un lien
link-help = Le lien contient tout le projet tel qu'il est. Quiconque l'ouvre en reçoit sa propre copie.
link-is-local = Ce Studio tourne sur votre ordinateur : le lien ne fonctionne que pour quelqu'un qui en fait tourner un aussi.
link-too-long = Ce projet est trop gros pour un lien. Téléchargez un zip, et envoyez-le.
link-title = Un pack partagé
link-question =
    Ce lien contient « { $name } », en { $count } { $count ->
        [one] fichier
       *[other] fichiers
    }. L'ouvrir comme nouveau projet ? Aucun des vôtres ne changera.
link-damaged = Ce lien est abîmé, ou a été tronqué en chemin. Demandez plutôt un zip.

## Files

files = Fichiers
new-file = Nouveau fichier
add-picture = Ajouter une image ou un tableau
other-packs = Autres packs
other-packs-help = Les packs fournis sur lesquels celui-ci s'appuie. Vous pouvez les lire, et les modifier par un patch.
file-name = Nom du fichier
file-menu = Renommer ou supprimer { $path }
rename-file = Renommer le fichier
remove-file = Supprimer le fichier
file-removed = « { $path } » est supprimé. Il reste dans « Versions antérieures », sous « Plus ».
unfit-name = « { $path } » ne peut pas être le nom de ce fichier. Utilisez des lettres, des chiffres et des tirets, et gardez son extension.
name-taken = Il existe déjà un « { $path } ».
replace-question = Il existe déjà un « { $path } ». L'ancien restera dans « Versions antérieures ».
unknown-file = « { $path } » n'est ni une image (SVG, PNG, JPEG ou WebP), ni un tableau (CSV, TSV, XLSX ou ODS), ni des règles, ni une traduction. Pour ouvrir un zip ou un jeu, allez dans « Projets ».
picture-too-large = « { $path } » dépasse 2 Mio. Réduisez l'image, ou enregistrez-la en JPEG ou en WebP.
project-too-large = Un projet ne peut pas dépasser 64 Mio.
picture-help = Pour l'utiliser, ajoutez cette ligne à une unité, un quartier ou toute autre définition :
grid-help = Une ligne par définition, sous des titres dont l'un est « id ». Une ligne de règles le lit, par exemple : sheet unit "{ $path }"
grid-note = Cette colonne n'a pas de titre : le jeu la prend pour des notes, et l'ignore.
workbook-help = Modifiez ce classeur dans un tableur, puis ajoutez-le de nouveau. Une ligne de règles le lit, par exemple : sheet unit "{ $path }"
rows-before = Lignes précédentes
rows-after = Lignes suivantes
cannot-show = Le Studio ne peut pas afficher ce fichier. Il reste dans le projet.
translate = Traduire
language-code = Code de la langue
translate-help = Par exemple en, de ou pt-BR. Si la traduction existe, elle garde votre travail et reçoit les nouveaux textes.
translated =
    { $path } : { $translated } { $translated ->
        [one] texte traduit
       *[other] textes traduits
    }, { $missing } à traduire (???), { $review } à revoir.

## The editor

editor = Éditeur
read-only = d'un autre pack : lecture seule
back = Retour
definition = Définition
rename = Renommer
tidy = Ranger
tidy-already = Ce fichier est déjà bien rangé.
new-name = Nouveau nom
rename-help = Il change partout où le projet l'utilise.
no-definition = Placez d'abord le curseur sur un nom défini par un pack.
not-this-project = Cela modifierait « { $file } », qui appartient à un autre projet.
problems = Problèmes
checking = Vérification…
no-problem = Aucun problème
problem-count =
    { $errors } { $errors ->
        [one] erreur
       *[other] erreurs
    }, { $warnings } { $warnings ->
        [one] avertissement
       *[other] avertissements
    }
use-translate = Pour mettre une traduction à jour dans le Studio, cliquez sur « Plus », puis sur « Traduire ».
explain = Expliquer
change-to = Remplacer par « { $text } »
editor-Find = Chercher
editor-Replace = Remplacer
editor-next = suivant
editor-previous = précédent
editor-all = tous
editor-match-case = respecter la casse
editor-regexp = motif
editor-by-word = mot entier
editor-replace = remplacer
editor-replace-all = tout remplacer
editor-close = fermer
editor-Completions = Suggestions
editor-Diagnostics = Problèmes
editor-No-diagnostics = Aucun problème
editor-Go-to-line = Aller à la ligne
editor-go = aller

## The panes

panes = Le jeu et ses outils
widen = Élargir
narrow = Revenir à l'éditeur
outdated = Les fichiers ont changé depuis.
game = Jeu
no-game-yet = Il n'y a pas encore de partie à jouer.
tests = Tests
run-tests = Lancer les tests
test-count =
    { $passed } { $passed ->
        [one] réussi
       *[other] réussis
    }, { $failed } en échec
test-passed = Réussi
test-failed = En échec
no-test = Ce projet n'a aucun test.
balance = Équilibre
balance-mode = Quoi essayer
mode-games = Les règles telles quelles
mode-probe = Ce qui compte, et les failles
mode-tune = Trouver une valeur juste
mode-sweep = Les valeurs d'un réglage
mode-gates = Les critères de pack.toml
balance-level = Niveau
balance-players = Joueurs
balance-bot = Robots
mode-campaign = La campagne, niveau après niveau
bot-strategy = « { $name } » contre un bot glouton
bot-random = Au hasard
bot-greedy = Gloutons
bot-search = Réfléchis (lents)
bot-expert = Experts (lents)
balance-games = Parties
balance-seed = Graine
balance-setting = Réglage
any-number = Tout nombre qui compte
balance-from = De
balance-to = À
balance-step = Pas
run-simulation = Les faire jouer
stop = Arrêter
stopped = Arrêté.
time-left = Encore { $minutes } min environ.
played =
    { $cores ->
        [one] Joué en { $seconds } s.
       *[other] Joué en { $seconds } s, sur { $cores } cœurs.
    }
rulebook = Livret
rulebook-language = Langue du livret
refresh = Réécrire
guide = Guide
guide-is-for = Ce guide est fait pour un projet créé avec « Nouveau chapitre ».
guide-previous = Précédent
guide-next = Suivant
manual = Manuel
manual-choice = Page du manuel
manual-in-english = Cette page n'existe qu'en anglais.
manual-title-in-english = { $title } (en anglais)
manual-studio = Le Studio
manual-language = Le langage
manual-base = Les mots de base
manual-rules = Les règles
manual-diagnostics = Erreurs et avertissements
manual-mods = Les mods
manual-page = Ce que montre la page
manual-balance = Robots et équilibre
manual-languages = Les langues
manual-sharing = Envoyer un jeu
