### Les fautes de noms, de types et de définitions.

## Les types et autres groupes nominaux

type-named = une valeur de type `{ $name }`
a-definition = une définition { $kind }
type-number = un nombre
type-percentage = un pourcentage
type-truth = une valeur vraie ou fausse
type-text = un texte
type-nothing = quelque chose qui ne donne aucune valeur
type-none = `none`
type-maybe = { $value } ou `none`
type-empty-set = un ensemble vide
type-needs = une liste de besoins comme `[2 armed]`
type-set = un ensemble de `{ $name }`

## Les valeurs du mauvais type

set-cannot-hold = un ensemble ne peut pas contenir { $found }
pile-cannot-hold = une pile ne peut pas contenir { $found }
tally-cannot-hold = une liste de besoins ne peut pas contenir { $found }
pile-outside-var = seule une déclaration `var` peut être une pile
pile-outside-var-hint = une pile peut se lire comme un ensemble : écrivez `Set of …`
empty-range-type = cet intervalle est vide : écrivez d'abord le plus petit nombre
text-never-none = un texte ne vaut jamais `none` : utilisez `Text`, et "" pour l'absence de texte
unknown-container = `{ $other } of …` n'existe pas
unknown-container-hint = il existe `Set of`, `Pile of` et `Tally of`
parameter-needs-type = il faut un type à `{ $name }`
parameter-needs-type-hint = dites ce que c'est, comme dans `{ $name }: Int`
parameter-named-twice = le nom `{ $name }` est donné deux fois
type-mismatch = il faut ici { $wanted }, et non { $found }
remedy-brackets = écrivez `[{ $written }]`
remedy-pick = prenez-en un avec `pick x in { $written } {"{"} … {"}"}`
remedy-percent-sign = écrivez `{ $written }%`
remedy-times-percent = multipliez-le par `1%`
remedy-share = prenez cette part d'un nombre : `{ $written } of …`
remedy-compare-number = faites une comparaison : `{ $written } > 0`
remedy-compare-none = faites une comparaison : `{ $written } != none`
remedy-any = écrivez `any(x in { $written })`
remedy-arguments = ajoutez ses arguments entre parenthèses, même s'il n'y en a aucun : `{ $written }(…)`
remedy-not-in-play = `{ $written }` est la définition, et non un exemplaire en jeu
remedy-dot-type = écrivez `{ $written }.type`
remedy-in-a-text = mettez cette valeur dans un texte : "{"{"}{ $written }{"}"}"
may-be-none = `{ $written }` peut valoir `none`
may-be-none-hint = vérifiez-le d'abord : `if let x = { $written } {"{"} … {"}"}`
number-outside-range = { $number } est en dehors de { $bounds }
number-outside-range-hint = ce nombre comptera pour { $number }

## Les noms

label-again-here = de nouveau ici
label-first-here = d'abord ici
no-kind-called = aucune sorte de définition ne s'appelle `{ $name }`
no-type-called = aucun type ne s'appelle `{ $name }`
no-thing-called = rien ne s'appelle `{ $name }`
no-tag-called = aucune étiquette ne s'appelle `{ $name }`
no-variant-called = aucune variante de `{ $kind }` ne s'appelle `{ $name }`
no-definition-called = aucune définition `{ $kind }` ne s'appelle `{ $name }`
no-tag-or-definition-called = aucune étiquette ni définition `{ $kind }` ne s'appelle `{ $name }`
no-level-of-that-name = aucun niveau ne s'appelle `{ $name }`
no-setting-of-that-name = aucun réglage ne s'appelle `{ $name }`
no-state-called = aucun état ne s'appelle `{ $name }`
no-event-called = aucun événement ne s'appelle `{ $name }`
no-menu-called = aucun menu ne s'appelle `{ $name }`
no-formula-of-that-name = aucune formule ne s'appelle `{ $name }`
no-effect-called = aucun effet ne s'appelle `{ $name }`
no-formula-or-effect-called = aucune formule ni aucun effet ne s'appelle `{ $name }`
no-declaration-called = aucune déclaration `{ $word }` ne s'appelle `{ $name }`
new-name-with-pack = un nouveau nom appartient à son propre pack
new-name-with-pack-hint = écrivez seulement `{ $name }`, ou utilisez `patch` pour modifier ce qui vient d'un autre pack
defined-twice = `{ $name }` est défini deux fois
name-in-two-packs = `{ $first }` et `{ $second }` ont tous deux quelque chose qui s'appelle `{ $name }`
name-in-two-packs-hint = écrivez `{ $first }::{ $name }` ou `{ $second }::{ $name }`
used-but-removed = `{ $name }` sert ici, mais a été retiré
label-removed-here = retiré ici
used-but-removed-hint = renoncez à le retirer, ou remplacez avec `replace` ce qui s'en sert
qualifier-not-a-dependency = ce pack ne dépend d'aucun pack appelé `{ $written }`
name-is-private = ce nom existe dans le pack `{ $owner }`, qui le garde privé
name-needs-its-pack = ce nom existe dans le pack `{ $owner }` : écrivez `{ $owner }::{ $name }`
name-needs-a-dependency = ce nom existe dans le pack `{ $owner }` : ajoutez ce pack aux dépendances dans pack.toml
name-hides-another = le pack `{ $owner }` a déjà quelque chose qui s'appelle `{ $name }`
name-hides-another-hint = pour modifier l'autre, utilisez `patch` ou `replace` ; sinon, changez ce nom-ci
label-hides-it = ceci le masque

## Les tournures

phrase-has-one-form = écrivez seulement `phrase "…"`
phrase-forms = ses formes sont { $forms }
unknown-phrase-form = ceci n'a pas de forme `phrase { $written }`
phrase-given-twice = cette `phrase` est donnée deux fois

## Les sortes

variant-listed-twice = `{ $name }` figure deux fois dans la liste
kind-only-grows = une sorte ne peut qu'être complétée
kind-only-grows-hint = `patch kind` accepte de nouveaux champs, `var`, `hook` et `let`
players-twice = les joueurs sont déclarés deux fois
players-twice-hint = ne gardez qu'une déclaration
players-of-two-games = `{ $one }` et `{ $other }` sont des jeux différents, et un mod de l'un n'est pas un mod de l'autre
players-out-of-range = un jeu compte de 1 à { $most } joueurs
players-lack-definitions = pour { $most } joueurs, il faut { $most } définitions `{ $name }`, et il y en a { $defined }
definitions-are-public = tout le monde connaît toutes les définitions
definitions-are-public-hint = mettez `visible to` après la déclaration `var` qui est secrète
field-called-type = le nom `type` est déjà pris : il désigne la définition dont une chose est issue
field-declared-twice = le champ `{ $name }` est déclaré deux fois
both-ways-misused = `both ways` s'applique à un ensemble de choses de cette même sorte
from-misused = `from` s'applique à un nombre : une priorité
hook-declared-twice = le déclencheur `{ $name }` est déclaré deux fois

## Les définitions

field-is-a-hook = `{ $name }` est un déclencheur : écrivez `{ $heading } {"{"} … {"}"}`
kind-takes-no-parameters = { $what } ne prend pas de paramètres
parameter-not-listable = `{ $name }` doit pouvoir se choisir dans une liste
parameter-not-listable-hint = utilisez une sorte, une énumération (`enum`), `Bool`, ou un intervalle comme `1..5`
parameter-too-wide = un paramètre a { $most } valeurs au plus
parameters-too-many-combinations = ces paramètres ont trop de combinaisons : mettez-en moins, ou réduisez leurs intervalles
field-given-twice = `{ $name }` est donné deux fois
set-during-a-game = un réglage ne peut pas changer en cours de partie
set-in-a-definition-hint = `set` a sa place dans un chapitre, dans un niveau ou hors de toute définition ; ici, utilisez `modify`
declared-twice = `{ $name }` est déclaré deux fois
hand-on-outside-level = seul un niveau peut transmettre quelque chose
field-cannot-be-given = ce n'est pas à une définition de donner `{ $name }`
field-has-no-value-yet = `{ $name }` n'a pas encore de valeur à modifier
no-such-field = { $what } n'a pas de champ `{ $name }`
state-is-its-own = cet état n'est connu que de `{ $owner }` ; pour le partager, déplacez-le dans `patch kind { $kind } {"{"} … {"}"}`
members-it-has = vous avez le choix entre { $names }
no-such-hook = { $what } n'a pas de déclencheur `{ $name }`
hook-is-an-event = `{ $name }` est un événement, et prend donc des parenthèses : `on { $name }(…) {"{"} … {"}"}`
kind-has-no-hooks = cette sorte n'a aucun déclencheur à elle
fields-missing = `{ $name }` doit donner une valeur à { $names }
fields-missing-hint = ajoutez une ligne `{ $first }: …`, ou dans un tableau une colonne `{ $first }`
too-many-definitions = un jeu compte au plus { $position } définitions d'une même sorte
on-outside-definition = hors d'une définition, `on` réagit à un événement, qui prend des parenthèses
on-outside-definition-hint = écrivez `on { $name }(…) {"{"} … {"}"}`
new-name-with-dot = un nouveau nom ne contient pas de point
new-name-with-dot-hint = écrivez ceci dans l'autre définition, ou dans un `patch` de celle-ci
belongs-inside = { $what } a sa place dans { $outer }
cannot-stand-inside = { $what } ne peut pas se trouver dans { $outer }
patch-keeps-parameters = `patch` laisse les paramètres tels qu'ils sont
patch-keeps-parameters-hint = omettez-les, ou utilisez `replace` pour les changer
not-a-definition = `{ $name }` n'est pas une définition
definition-of-another-kind = `{ $name }` est { $actual }, et non { $wanted }
nothing-inside-called = `{ $outer }` ne contient rien qui s'appelle `{ $name }`
only-one-of-kind = un jeu n'a qu'une seule définition `{ $kind }`
label-the-first = voici la première
only-one-of-kind-hint = pour modifier la première, utilisez `patch`
picture-is-a-path = une image est le chemin d'un seul fichier, entre guillemets
backdrop-is-a-path = un décor est le chemin d'un seul fichier, entre guillemets
backdrop-misplaced = seul un chapitre ou un niveau a un décor (`backdrop`)
backdrop-misplaced-hint = tout le reste peut avoir une image (`picture`)
picture-is-a-path-hint = écrivez `{ $name }: "art/name.svg"`

## Les mods

field-of-definition = le champ `{ $part }` de `{ $name }`
name-as-code = `{ $name }`
mods-conflict = `{ $first }` et `{ $second }` modifient tous deux { $what }, de façons différentes
label-changed-here = `{ $first }` le modifie ici
mods-conflict-hint = dites lequel l'emporte : pour `{ $second }`, donnez-le avec --prefer au lieu de --mod, ou ajoutez `after = ["{ $first }"]` sous [pack] dans son pack.toml

## Les réactions et les modificateurs

not-a-menu = `{ $name }` n'est pas un menu
not-an-event = `{ $name }` n'est pas un événement
event-is-a-hook = `{ $name }` est un déclencheur, et non un événement
event-is-a-hook-hint = enlevez les parenthèses : `on { $name } {"{"} … {"}"}`
listener-wrong-count = `{ $name }` fournit { $count } { $count ->
    [one] valeur
   *[other] valeurs
}, et non { $given }
write-this-call = écrivez `{ $name }({ $values })`
parameter-of-another-type = ceci est { $actual }, et non { $stated }
parameter-is-no-filter = ceci s'applique à chaque `{ $kind }`, et ne fait que l'appeler `{ $name }`
parameter-is-no-filter-hint = pour ne viser que `{ $name }`, écrivez `(x) where x is { $name }`
never-in-force = { $what } n'est jamais en vigueur : ceci ne s'appliquerait donc jamais
never-in-force-hint = déplacez ceci hors de toute définition, ou dans quelque chose qui dure
field-of-several-kinds = plusieurs sortes ont un champ `{ $name }`
field-of-several-kinds-hint = précisez laquelle : { $choices }
modified-is-no-formula = `{ $name }` n'est pas une formule
modified-is-no-formula-hint = un état se modifie avec `+=` dans un déclencheur, et un réglage avec `set`

## Les états, les réglages, les formules et les tests

formula-needs-type = une formule doit dire ce qu'elle donne
formula-needs-type-hint = ajoutez `-> Int` (ou un autre type) avant `{"{"}`, ou faites-en un effet avec `effect`
priority-outside-effect = seul un effet a une priorité
replaced-is-no-function = ceci n'est ni une formule ni un effet
replacement-differs = un remplacement doit être de même nature, et prendre et donner les mêmes types
label-replaced-one = voici ce qui est remplacé
removed-has-no-parts = ceci est ignoré : `{ $name }` n'a pas de parties, et est donc retiré en entier
removed-is-another-sort = ceci n'est pas une déclaration `{ $word }`
removed-from-base = le tour a besoin de tout ce que déclare `base`
removed-from-base-hint = utilisez `replace` pour lui faire faire autre chose, ou rien
index-of-wrong-type = un état est indexé par des définitions ou par une énumération (`enum`)
given-misplaced = `given` s'applique à un état simple, dans une sorte déclarée avec `makes`
pile-misdeclared = une pile commence vide, et ne fait pas partie d'une chose créée en cours de partie
state-needs-start = il faut une valeur de départ à `{ $name }`
state-needs-start-hint = ajoutez `= …`, ou permettez `none` en mettant `?` après son type
replaced-var-differs = ceci ne peut remplacer qu'une déclaration `var` du même type
setting-needs-type = il faut un type à ce réglage
setting-needs-type-hint = dites ce que c'est : `setting { $name }: Int = …`, `setting { $name }: Percent = …` ou un autre type
set-is-no-setting = `{ $name }` n'est pas un réglage
set-is-no-setting-hint = pour donner une valeur à un état au début d'un niveau, écrivez-la dans `on start {"{"} … {"}"}`
setting-set-twice = `{ $name }` est réglé deux fois
menu-takes-single-values = un menu prend des choses seules et des nombres, pas des ensembles ni des textes
flow-declared-twice = le déroulement (`flow`) est déclaré deux fois
players-undeclared = ce jeu n'a pas de joueurs
players-undeclared-hint = déclarez-les : `kind player (players) {"{"} players 2..4 {"}"}`
test-wrong-players = ce jeu se joue à { $counts } joueurs
test-level-is-no-level = `{ $name }` n'est pas un niveau
test-needs-level = ce test doit dire de quel niveau il part
test-needs-level-hint = ajoutez `in { $name }` après son titre

## Ce qui ne fait que calculer une valeur

pure-formula = une formule
pure-where = une condition `where`
pure-ranking = un classement
pure-nearness = `nearness`
pure-chooser = l'expression qui désigne le joueur d'un choix
pure-label = un libellé
pure-options = une liste d'options
pure-figure = un chiffre affiché
pure-cannot-roll = { $what } ne fait que calculer une valeur, et ne peut donc pas lancer un dé
pure-cannot-make = { $what } ne fait que calculer une valeur, et ne peut donc pas créer des choses
pure-cannot-change-pile = { $what } ne fait que calculer une valeur, et ne peut donc pas modifier une pile
pure-cannot-emit = { $what } ne fait que calculer une valeur, et ne peut donc pas envoyer un événement
pure-cannot-run = { $what } ne fait que calculer une valeur, et ne peut donc pas exécuter un déclencheur
pure-cannot-ask = { $what } ne fait que calculer une valeur, et ne peut donc pas interroger un joueur
pure-cannot-show = { $what } ne fait que calculer une valeur, et ne peut donc pas afficher quoi que ce soit
pure-cannot-test = { $what } ne fait que calculer une valeur, et ne peut donc pas piloter un test
pure-cannot-chance = { $what } ne fait que calculer une valeur, et ne peut donc pas s'en remettre au hasard
pure-cannot-say = { $what } ne fait que calculer une valeur, et ne peut donc pas dire quoi que ce soit
pure-cannot-pick = { $what } ne fait que calculer une valeur, et ne peut donc pas tirer au sort
pure-cannot-change = { $what } ne fait que calculer une valeur, et ne peut donc pas modifier la partie
pure-cannot-use-effect = { $what } ne fait que calculer une valeur, et ne peut donc pas utiliser l'effet `{ $name }`
pure-hint = faites-le dans un déclencheur, dans `do` ou dans un effet (`effect`)

## Les noms et les champs dans le code

must-end-with-value = ceci doit finir en donnant { $wanted }
must-end-with-value-hint = mettez la valeur sur la dernière ligne, ou terminez chaque branche par `return …`
hand-on-not-state = seuls un état et des choses en jeu peuvent être transmis
hand-on-not-state-hint = nommez une déclaration `var`, l'état d'une définition, ou des unités : `opinion`, `printers.loyalty`, `[u in units where u.side == law]`
hand-on-one-game = { $what } n'appartient qu'à une seule partie
hand-on-one-game-hint = transmettez un nombre, une valeur vraie ou fausse, ou des définitions
depends-on-absent-name = `{ $name }` dépend de `{ $needed }`, et il n'y a pas de `{ $needed }` ici
own-state-unknown-here = chaque exemplaire en jeu a son propre état `{ $name }`, qui n'est donc pas connu ici
own-state-unknown-here-hint = utilisez-le dans un déclencheur ou un modificateur de sa définition
write-with-owner = écrivez `{ $owner }.{ $name }`
field-ignores-arguments = ce champ est le même quels que soient les arguments, et ne peut donc pas s'en servir
nothing-says-what-it-is = rien ne dit ici ce qu'est `{ $name }` : nommez ce que vous visez, ou ajoutez-le en paramètre
field-follows-dot = un champ vient après un point : `self.{ $name }`
call-needs-brackets = ajoutez des parenthèses : `{ $name }(…)`
no-meaning-here = `{ $name }` n'a pas de sens ici
only-in-that-level = `{ $name }` n'existe que dans le niveau `{ $level }`
only-in-that-level-hint = utilisez-le dans ce niveau, ou sortez-le de ce niveau
takes-no-brackets = `{ $name }` ne prend pas de parenthèses
no-such-variant = `{ $kind }` n'a pas de variante `{ $name }`
set-has-no-field = ceci est { $what }, et un ensemble n'a pas de champ `{ $field }`
set-has-no-field-hint = parcourez-le avec `for x in { $set }`, ou demandez `count(x in { $set })`
state-takes-square-brackets = les indices d'un état s'écrivent entre `[` et `]`
field-not-of-definition = `{ $name }` n'existe que pour { $has_it }, et ceci est sa définition
takes-no-index = seul un état déclaré avec `[…]` prend un indice
wrong-index-count = `{ $name }` prend { $count } { $count ->
    [one] valeur
   *[other] valeurs
} entre `[` et `]`

## Les opérateurs et les ensembles

use-is = utilisez `is` au lieu de `==`
percentage-has-sign = un pourcentage s'écrit avec `%`
use-has = pour savoir si un ensemble contient quelque chose, utilisez `has`
compares-unlike = ceci compare { $one } avec { $other }
has-needs-set = `has` cherche dans un ensemble, et ceci est { $found }
has-needs-set-hint = pour tester un type ou une étiquette, utilisez `is`
can-never-be = { $one } ne peut jamais être { $other }
can-never-be-hint = `is` teste un type ou une étiquette ; pour le reste, comparez un champ, comme dans `u.side == law`
divisor-is-zero = ceci divise par zéro
share-is-written = une part s'écrit `50% of …`
texts-are-joined = pour réunir des textes, écrivez "{"{"}un{"}"} {"{"}autre{"}"}"
operands-unfit = `{ $operator }` ne peut pas se mettre entre { $one } et { $other }
write-a-range = écrivez `1..{ $last }`
ranking-a-range = `highest` et `lowest` classent des choses, pas un intervalle
ranking-a-range-hint = utilisez `max` ou `min`
nothing-to-go-through = il n'y a rien à parcourir ici
set-expected = il faut ici un ensemble, et non { $found }
cannot-go-through-set = `{ $name }` ne peut pas parcourir un ensemble
cannot-go-through-set-hint = pour passer un ensemble, écrivez-le ainsi : `[x in … where …]`
set-holds-things = un ensemble contient des choses, et non { $found }
first-needs-else = dites ce que ceci donne quand rien ne correspond
first-needs-else-hint = terminez par `else …`
else-is-needless = ceci a toujours un résultat, et ne prend donc pas de `else`
fold-misused = ce n'est pas ainsi que s'écrit `{ $name }`
fold-misused-hint = suivez ce modèle : `{ $name }({ $example })`
write-with-indices = écrivez `{ $state }[{ $indices }]`
state-needs-index = il y a plusieurs `{ $name }` : précisez lequel
gives-no-value = ceci ne donne aucune valeur
need-lacks-count = dites combien il en faut
need-lacks-count-hint = écrivez `1 { $name }`
set-of-numbers-hint = pour une suite de nombres, écrivez `for n in 1..5` ; pour une table, `[1, 2, 4] at turn`
needs-misplaced = une liste de besoins n'a pas de sens ici
needs-misplaced-hint = écrivez les noms seuls
need-of-wrong-kind = `{ $name }` n'est ni une étiquette ni une définition `{ $kind }`
branches-differ = ceci donne { $found }, mais l'autre branche donne { $wanted }

## Les appels

called-is-an-event = `{ $name }` est un événement
write-pile-and-thing = écrivez `{ $name }(pile, chose)`
called-is-an-event-hint = envoyez-le avec `emit { $name }(…)`
call-wrong-count = `{ $name }` prend { $count } { $count ->
    [one] valeur
   *[other] valeurs
}, et non { $given }
call-wrong-count-hint = sa forme est `{ $name }({ $signature })`
argument-outside-range = `{ $name }` doit être dans { $bounds }, et ceci vaut { $number }
nearness-misused = `nearness` mesure une formule ou un champ
nearness-misused-hint = mettez cette condition dans une formule `fn` à part
nothing-made-from = rien ne peut être créé à partir de { $found }
nothing-made-from-hint = sa sorte doit être déclarée avec `makes`
not-the-right-arguments = ce ne sont pas les bons arguments
not-a-pile = ceci n'est pas une pile
not-a-pile-hint = nommez un état `var` déclaré comme `Pile of …`
run-needs-hook = ceci n'est pas un déclencheur
run-needs-hook-hint = écrivez `run chose.déclencheur`
value-has-no-hooks = { $what } n'a pas de déclencheurs
choice-needs-flow = seul un jeu qui a son propre déroulement (`flow`) peut s'arrêter pour interroger un joueur
choice-needs-flow-hint = dans un chapitre, passez par les paramètres d'un ordre ou les réponses à une nouvelle
one-thing-expected = il faut ici une seule chose, et non { $found }
text-or-thing-expected = il faut ici un texte ou une seule chose, et non { $found }
figure-needs-label = ce nombre n'a pas de nom
figure-needs-label-hint = ajoutez un libellé après lui, entre guillemets
for-tests-only = ceci est réservé aux tests
set-in-a-block-hint = mettez ceci dans un chapitre ou un niveau, ou aux premières lignes d'un test
cannot-be-started = seul un effet ou le déroulement (`flow`) peut être lancé
nth-needs-made-kind = il faut ici un type d'unité, ou quelque chose de semblable
test-words-hint = écrivez `offered(option)`, `sees(joueur, chose)` ou `nth(type, 2)`
sees-needs-one-thing = il faut ici une seule chose, en jeu ou dans une pile

## Les instructions

changed-in-calculation = `{ $name }` ne peut pas changer au milieu d'un calcul
changed-not-let = `{ $name }` ne vient pas de `let`, et ne peut donc pas changer
changed-not-let-hint = faites-en une copie : `let copie = { $name }`
changed-setting = `{ $name }` est un réglage, et reste donc le même pendant toute la partie
changed-setting-hint = écrivez `set { $name } = …` dans un chapitre ou un niveau
changed-formula = `{ $name }` est une valeur calculée, et non conservée
changed-formula-hint = ajustez-la avec `modify`, par exemple dans une définition `status`
changed-not-state = `{ $name }` n'est pas un état, et ne peut donc pas changer
break-outside-loop = `break` fait sortir d'une boucle, et il n'y en a pas ici
lone-value = ceci calcule une valeur et n'en fait rien
lone-comparison-in-test = pour le vérifier, écrivez `expect` devant ; pour le modifier, utilisez un seul `=`
lone-comparison = `==` compare ; pour modifier quelque chose, utilisez un seul `=`
lone-sum = pour modifier quelque chose, utilisez `+=` ou `-=`
lone-applied-value = ceci ne fait que le nommer ; pour le lancer, il faut un effet comme `impose(…)`, ou `give(…)` dans un test ou une stratégie
lone-value-hint = gardez-la avec `let`, ou supprimez ceci
let-with-range = seul un état a un intervalle
let-with-range-hint = écrivez `Int`
let-needs-type = rien ne dit ce que ceci contiendra
let-needs-type-hint = donnez son type, comme dans `let { $name }: { $example }`
if-let-never-none = `if let` sert pour ce qui peut valoir `none`, et ceci est toujours { $found }
if-let-never-none-hint = utilisez simplement `let`
value-in-one-case = ceci ne donne une valeur que dans un cas
value-in-one-case-hint = ajoutez `else {"{"} … {"}"}`
return-in-calculation = `return` ne peut pas se trouver au milieu d'un calcul
return-needs-value = ceci doit donner { $wanted }
return-takes-no-value = ici, aucune valeur n'est renvoyée
return-takes-no-value-hint = écrivez `return` seul
pile-assigned = une pile est ordonnée : les choses y entrent donc une par une
pile-assigned-hint = utilisez `put_on(pile, chose)` ou `put_under(pile, chose)`, ou retirez-en une avec `-=`

## Les noms que Fronde recherche

coordinate-unfit = la carte ne peut rien placer d'après ce champ `{ $name }`
coordinate-unfit-hint = écrivez `{ $name }: Int`, ou donnez-lui un autre nom
event-never-sent = Fronde n'envoie jamais cet événement `{ $name }`, à cause de ses paramètres
event-never-sent-hint = écrivez `event { $name }({ $parameter })`, ou donnez-lui un autre nom
write-signature = écrivez { $signatures } ; ou donnez-lui un autre nom
write-tally-signature = écrivez `fn { $name }() -> Set of …`, avec un ensemble de définitions ; ou donnez-lui un autre nom
write-view-signature = écrivez `fn { $name }(…)`, avec une seule chose ou rien en paramètre ; ou donnez-lui un autre nom
sought-formula-unfit = Fronde cherche une formule appelée `{ $name }`, mais ne peut pas utiliser celle-ci
outlook-private = les bots n'utilisent pas cette formule `{ $name }`, parce qu'elle est privée dans un mod
outlook-private-hint = enlevez `private`, ou donnez-lui un autre nom
outlook-twice-hint = pour modifier l'autre, utilisez `modify` ou `replace` ; sinon, renommez cette formule `{ $name }`
give-another-name = donnez-lui un autre nom
private-formula-read = Fronde lit cette formule `{ $name }`, bien qu'elle soit privée, et non celle de `{ $owner }`
private-formula-unread = Fronde lit la formule `{ $name }` de `{ $owner }`, et non celle-ci, qui est privée
measure-of-nothing = `nearness` ne consulte jamais ceci, car aucun état ne s'appelle `{ $name }`
measure-of-nothing-hint = terminez son nom par celui d'une déclaration `var`
measure-of-number = `nearness` ne consulte jamais ceci, car `{ $name }` est un nombre
measure-of-number-hint = supprimez ceci : un nombre se mesure à sa distance au but
base-cannot-run = Fronde ne peut pas faire tourner ce pack `base` : il lui manque `{ $lacking }`
order-needs-place = cet ordre demande des unités, mais ne dit pas où
order-needs-place-hint = donnez-lui un paramètre `here: District`, ou un champ comme `here: target.district`
order-in-wrong-phase = un ordre s'exécute dans `moves`, `recruits` ou `orders`
base-enum-changed = le tour se fie aux positions dans `{ $name }`, et ce pack `base` les a changées
label-enum-declared-here = déclaré ici
base-enum-changed-hint = énumérez { $variants }, dans cet ordre

## Ce qui se décide avant la partie

settled-starting-value = une valeur de départ
settled-setting = un réglage
settled-presence = la présence d'une chose dans le jeu

## Ce qu'un pack fait à un autre, ou à lui-même

mods-conflict-in-the-same-words = `{ $first }` et `{ $second }` modifient tous deux { $what }, avec des mots qui se ressemblent mais n'ont pas le même sens ; `{ $second }` l'emporte, seulement parce qu'il est chargé après
field-patched-twice = ce pack modifie deux fois `{ $part }` dans `{ $name }`, et seule cette modification-ci compte
field-patched-twice-hint = gardez l'une des deux ; pour ajuster la valeur précédente d'un champ, écrivez `+=` ou `-=`
label-overruled = ceci est sans effet
removed-but-used = ceci retire `{ $name }`, qui sert encore
label-still-used-here = utilisé ici
added-field-needs-default = il faut une valeur par défaut à `{ $name }`, car les définitions des packs précédents ne lui en donnent pas
added-field-needs-default-hint = ajoutez `= …` après son type, ou donnez-lui une valeur dans chacune avec `patch`
label-lacks-field = ceci ne lui donne pas de valeur
breaks-another-pack = ceci provoque une erreur dans le pack `{ $pack }` : { $cause }
breaks-another-pack-hint = adaptez ceci à ce pack, ou remplacez avec `replace` ce qui ne fonctionne plus
modifier-acts-one-way = `{ $field }` vaut dans les deux sens, mais un modificateur ne change qu'un seul sens
modifier-acts-one-way-hint = écrivez-le pour chaque côté : `modify { $field }(x) where x == a: value - b` et `modify { $field }(x) where x == b: value - a` ; si le sens unique est voulu, ajoutez `# allow(one-way)`
foreign-names-unreadable = `{ $path }` ne peut pas être lu comme une liste de noms dans d'autres langues
foreign-names-unreadable-hint = sous un titre comme `[fr]`, écrivez des lignes comme `card = "carte"` ou `deck = ["pioche", "paquet"]`
at-needs-table = `at` doit suivre une table
at-needs-table-hint = écrivez ses entrées entre crochets, comme dans `[1, 2, 4] at turn`
definition-expected = il faut une définition, et non { $found }
pure-weight = un poids
for-tests-and-strategies = ceci est réservé aux tests, et au `on plan` d'une stratégie
cannot-be-pointed-at = la page ne peut pas montrer { $found }
cannot-be-pointed-at-hint = donnez une seule chose, comme un quartier ou un ordre, ou un nombre que la page affiche, comme `heat`
template-has-a-name = rien ne porte ce nom, car un nom ne s'hérite pas
template-has-a-name-hint = donnez le sien à chaque enfant
child-keeps-parameters = une définition a les paramètres de celle dont elle hérite
child-keeps-parameters-hint = retirez les parenthèses
like-makes-a-ring = `like` tourne en rond : { $ring }
like-makes-a-ring-hint = mettez ce qu'elles partagent dans un `template`, dont chacune héritera
like-goes-too-deep = plus de { $most } définitions héritent chacune de la suivante
like-goes-too-deep-hint = faites-les toutes hériter d'un même `template`
like-keeps-to-its-kind = une définition ne peut hériter que d'une autre de la même sorte
patch-keeps-parent = un patch ne peut pas changer ce dont une définition hérite
patch-keeps-parent-hint = pour la refaire à partir d'une autre, utilisez `replace`
too-much-inherited = les définitions héritent en tout de plus de { $most } Mio de règles
template-is-no-value = `{ $name }` est un modèle, qui n'est pas dans le jeu
template-is-no-value-hint = nommez l'un de ses enfants, ou donnez-leur une étiquette à tester ; sans `template`, `{ $kind } { $name }` serait aussi dans le jeu
mod-is-an-operator = écrivez-le entre deux nombres : `turn mod 2`
template-needs-a-kind = dites de quoi c'est le modèle : `template unit soldat`
like-goes-in-the-heading = `like` se place avant l'accolade : `unit grenadier like soldat`
is-inherited-already = `{ $name }` est déjà hérité
is-inherited-already-hint = pour le modifier ici, écrivez `patch` devant ; pour repartir de zéro, `replace`
branch-runs-into-another = `{ $level }` est suivi de `{ $other }`, qui est une autre branche du même `next`
level-inherits-itself-as-next = `{ $level }` hérite d'un `next` qui ramène à lui
give-it-a-next = donnez-lui le sien : un niveau, ou `next: none`
is-no-template = `{ $name }` n'est pas un modèle
unused-template = rien n'hérite du modèle `{ $name }`
tests-follow-each-other = ce test viendrait après lui-même
earlier-test-has-no-level = ce test ne joue aucun niveau, et ne transmet donc rien
two-tests-have-this-title = deux tests portent ce titre
no-test-has-this-title = aucun test ne porte ce titre
