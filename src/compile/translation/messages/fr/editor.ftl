### Ce qui est dit à un éditeur et au Studio.

## Problèmes

editor-file-and-line = { $file }, ligne { $line }
editor-cause-and-place = { $cause } ({ $place })
editor-problem-elsewhere = dans { $place } : { $cause }
editor-hint = conseil : { $hint }
editor-change-to = Remplacer par `{ $text }`

## Survol et indications dans le texte

editor-phrase = Dans le texte des règles : { $phrase }
editor-no-rule-text = Le texte de ses règles s'affiche quand le pack n'a aucune erreur.
editor-priority-of-an-effect = Celle de `{ $effect }` ({ $place }), qui passe en premier parmi les effets utilisés.
editor-priority-by-default = La valeur par défaut : aucun des effets utilisés n'indique de `{ $field }`.

## Mise en forme et déplacement

editor-not-formatted-unreadable = Ce fichier n'a pas été mis en forme, car il ne peut pas être lu.
editor-not-formatted-unsafe = Ce fichier n'a pas été mis en forme, car cela risquait d'en changer le sens.
editor-not-formatted-syntax = Ce fichier n'a pas été mis en forme, car il contient une erreur de syntaxe.
editor-nothing-to-move = `{ $id }` n'a pas de définition propre à déplacer
editor-no-file-to-write-in = ce pack n'a aucun fichier de règles où écrire

## Renommer

rename-pack-unreadable = Le pack { $pack } utilise peut-être `{ $name }`, mais il ne peut pas être lu. Corrigez-le d'abord.
rename-refused = Impossible de renommer `{ $name }` en `{ $new }` : { $cause }.
rename-no-name = Il n'y a ici aucun nom que Fronde connaisse. Si cette déclaration contient une erreur, corrigez-la d'abord.
rename-given-by-the-language = Le nom `{ $name }` vient du langage : il ne peut pas être changé.
rename-bundled = Le nom `{ $name }` appartient à `{ $pack }`, un pack intégré à Fronde : il ne peut pas être changé.
rename-named-after-a-kind = `{ $name }` tient son nom de la sorte `{ $kind }`. Renommez celle-ci, et ce nom suivra.
rename-hidden-by-an-error = Une erreur empêche de savoir ce que désigne `{ $name }` dans { $place }. Corrigez-la d'abord : { $cause }.
rename-used-in-a-bundled-file = Ce nom est utilisé dans { $path }, un fichier intégré à Fronde, qui ne peut pas changer.
rename-note-on-saves = Pour que les anciennes sauvegardes suivent, ajoutez `"{ $name }" = "{ $new }"` sous [renamed] dans pack.toml.
rename-to-a-keyword = `{ $new }` est un mot du langage. Choisissez un autre nom.
rename-to-no-name = `{ $new }` ne peut pas être un nom. Utilisez des lettres, des chiffres et `_`, sans commencer par un chiffre.
rename-found-by-its-name = Fronde reconnaît ceci à `{ $part }` dans son nom : le renommer changerait le jeu.
rename-to-a-convention = Fronde donne au nom `{ $new }` un sens particulier. Choisissez-en un autre.
rename-would-break = après ce changement, { $cause }
rename-would-change-a-meaning = cela changerait le sens de ce qui est écrit dans { $place }
rename-note-on-translations = Les mots que lisent les joueurs viennent de ce nom : vérifiez leur traduction dans { $place }.

## Les mots du langage

editor-about-count = Le nombre de ceux qui conviennent.
editor-about-any = Vrai si au moins un élément convient.
editor-about-all = Vrai si la condition vaut pour chacun, ou si aucun ne convient.
editor-about-sum = Le total.
editor-about-min = La plus petite valeur. S'écrit aussi `min(a, b)`.
editor-about-max = La plus grande valeur. S'écrit aussi `max(a, b)`.
editor-about-first = Le premier qui convient, ou `none`.
editor-about-list = Leurs noms en un seul texte, avec des virgules.
editor-about-rules-of = Ce que fait cette chose, en toutes lettres.
editor-about-nearness = À quel point une formule ou un champ est près d'être vrai.
editor-about-top = Ce qui est sur le dessus, ou `none`. Cela reste dans la pile.
editor-about-bottom = Ce qui est tout en dessous, ou `none`. Cela reste dans la pile.
editor-about-roll = Un nombre au hasard, de 1 à `sides`.
editor-about-make = Met en jeu un nouvel exemplaire. Les autres valeurs remplissent chaque `var … given`.
editor-about-put-on = Place cette chose sur le dessus de la pile.
editor-about-put-under = Place cette chose sous la pile.
editor-about-shuffle = Mélange la pile.
editor-about-show-gauge = Dessine une jauge au-dessus du plan.
editor-about-show-figure = Dessine un nombre sur le dernier pion, le dernier lieu ou la dernière carte, ou dans un panneau de `show_feature`.
editor-about-show-panel = Commence un panneau de cartes.
editor-about-show-notice = Commence un panneau mis en évidence.
editor-about-show-feature = Commence un panneau toujours visible, à côté du plan.
editor-about-show-group = Range le dernier lieu dans un groupe, nommé par un texte ou par une chose.
editor-about-show-mark = Écrit un mot sur le dernier pion, le dernier lieu ou la dernière carte.
editor-about-show-card = Dessine une carte dans le dernier panneau.
editor-about-show-place = Dessine un lieu sur le plan.
editor-about-show-piece = Dessine un pion sur le dernier lieu ou la dernière carte.
editor-about-show-border = Trace une ligne entre deux lieux. Une troisième valeur en nomme la sorte.
editor-about-show-owner = Donne la couleur de ce joueur au dernier pion, au dernier lieu ou à la dernière carte.
editor-about-give = Prévoit un ordre. Gardez le résultat avec `let` pour lire son `outcome`.
editor-about-allowed = Vrai si cet ordre serait proposé à un joueur.
editor-about-reply = Choisit une réponse à la nouvelle.
editor-about-grant = Accorde une revendication.
editor-about-refuse = Refuse une revendication.
editor-about-resolve = Joue jusqu'à la fin du tour.
editor-about-resolve-through = Joue jusqu'à la fin de la prochaine phase de ce nom.
editor-about-fix-roll = Tous les `chance` qui suivent tirent ce nombre.
editor-about-load-dice = Ce que donneront les prochains appels de `roll`.
editor-about-seed = Fait repartir le hasard d'une autre graine.
editor-about-offered = Vrai si cette option peut être choisie.
editor-about-deciding = Le joueur qui doit choisir, ou `none`.
editor-about-sees = Vrai si ce joueur en a connaissance.
editor-about-nth = L'un des exemplaires d'une définition, dans l'ordre de leur entrée en jeu.

## Le protocole

lsp-no-length = il faut à un message un Content-Length d'au plus { $most }
lsp-not-json = ce message n'est pas du JSON ({ $original })
lsp-bad-id = un identifiant est un texte ou un entier de 32 bits
lsp-no-message = ce n'est ni une requête, ni une réponse, ni une notification
lsp-bug = Fronde a rencontré un de ses propres bogues. Le journal du serveur en dit plus.
lsp-initialize-first = `initialize` vient en premier
lsp-initialize-once = `initialize` ne vient qu'une fois
lsp-after-shutdown = seul `exit` vient après `shutdown`
lsp-initialize-takes-an-object = `initialize` prend un objet
lsp-not-open = { $uri } n'est pas ouvert
lsp-bad-parameters = ces paramètres ne conviennent pas ({ $original })
lsp-notification-failed = { $method } : { $cause }
lsp-unknown-request = il n'y a pas de requête `{ $method }`
lsp-cannot-be-shown = { $path } ne peut pas être affiché : { $cause }
lsp-no-address = il n'a pas d'adresse
lsp-no-cache-folder = il n'y a pas de dossier de cache : indiquez-en un dans FRONDE_HOME

## Le Studio

studio-no-manifest = ce projet n'a pas de fichier { $file }
studio-cannot-open = ce n'est ni un zip, ni un fichier .fronde, ni un jeu exporté par Fronde
studio-export-too-large = une fois décompressé, il dépasse { $most } Mio
studio-export-too-new = il a été exporté par une version plus récente de Fronde
studio-export-closed = son auteur a choisi qu'il ne s'ouvre pas comme un projet
studio-export-damaged = il est abîmé
studio-export-path-leads-out = il contient `{ $path }`, un chemin qui sort de son dossier
studio-not-bundled = aucun pack intégré ne s'appelle `{ $name }`
editor-about-abs = Le nombre sans son signe.
editor-about-following = La définition suivante de la même sorte, ou `none` après la dernière.
editor-about-point-at = Fait ressortir une chose ou un nombre sur la page.
editor-inherits = Hérite de { $fields }.
editor-field-from = `{ $name }` ({ $place })
