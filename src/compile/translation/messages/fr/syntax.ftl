### Les fautes dans l'écriture d'un fichier.

## Ce qui était attendu, et ce qui a été trouvé

syntax-code = `{ $code }`
syntax-expected = il faudrait ici { $wanted }, mais on trouve { $found }
syntax-unexpected = { $found } n'a pas sa place ici
syntax-end-of-file = la fin du fichier
syntax-end-of-line = la fin de la ligne
syntax-text = un texte
syntax-invisible = le caractère invisible { $code }
syntax-declaration = une déclaration, comme `unit nom {"{"} … {"}"}`
syntax-statement = une instruction
syntax-value = une valeur
syntax-name = un nom
syntax-type = un type, comme `Int` ou `District`
syntax-number = un nombre
syntax-quoted-text = un texte entre guillemets
syntax-query = un nom et un ensemble, comme dans `u in units`
syntax-subject-of-phrase = ce dont parle `phrase`, par exemple `fn`, `effect` ou `var`
syntax-member = un champ, un déclencheur ou une définition

## Les étourderies courantes

syntax-write-word = écrivez `{ $word }`
slip-percent = pour le reste d'une division, écrivez `turn mod 2` ; pour une probabilité calculée, `n * 1%`
slip-quote-in-text = dans un texte, écrivez un guillemet `\"`, ou employez « ceux-ci »
slip-spaced-number = écrivez un nombre sans espace : `1000`
slip-dash = écrivez le signe moins avec un simple `-`
slip-signs-swapped = écrivez le `=` en dernier : `{ $meant }`
slip-comment = un commentaire commence par `#`
slip-manifest = ceci et les lignes suivantes vont dans `pack.toml`
slip-comparison = pour comparer deux valeurs, écrivez `==`
slip-times-equals = seuls `+=` et `-=` existent ; écrivez `x = x * 2`
slip-colon-for-equals = écrivez `=` ici ; `:` sert à donner sa valeur à un champ
slip-colon-in-block = dans un bloc, écrivez `=` pour changer une valeur
slip-decimal-comma = les nombres sont entiers : arrondissez celui-ci, ou prenez une part d'un nombre, comme dans `150% of x`
slip-comma = séparez-les par `;` ou un saut de ligne ; un ensemble s'écrit `[a, b]`
slip-hyphen = reliez les mots d'un nom par `_`
slip-increment = pour ajouter un, écrivez `+= 1`
slip-in-for-has = pour savoir si un ensemble contient quelque chose, écrivez `ENSEMBLE has x`
slip-mathematical-sign = écrivez `>=`, `<=` ou `!=`
slip-field-or-definition = un champ a `:` après son nom ; une définition a son `{"{"}` sur la même ligne
slip-operator-starts-line = pour continuer sur deux lignes, mettez `{ $token }` à la fin de la première
slip-brace-on-next-line = `{"{"}` se met sur la même ligne
slip-reserved-word = `{ $token }` est un mot du langage ; choisissez un autre nom
slip-two-values = mettez un saut de ligne ou `;` entre les deux ; si c'est un seul texte, il va entre guillemets
field-with-equals = un champ prend sa valeur après `:`, et non après `=`
field-with-equals-hint = écrivez `{ $name }: …` ; si `{ $name }` est un réglage, écrivez `set { $name } = …`

## Les parenthèses, les accolades et les guillemets

merge-conflict = ce fichier contient un conflit de fusion non résolu
merge-conflict-hint = gardez l'une des deux versions, et supprimez les lignes `<<<<<<<`, `=======` et `>>>>>>>`
closes-nothing = ce signe `{ $sign }` ne ferme rien
closes-nothing-hint = supprimez-le, ou ajoutez le signe qui l'ouvre
nested-too-deep = ceci dépasse { $most } niveaux d'imbrication, ce qui est la limite
nested-too-deep-hint = déplacez la partie intérieure dans une formule (`fn`) ou un effet (`effect`) à part
wrong-quotes = un texte se met entre guillemets droits doubles, et non avec `{ $sign }`
wrong-quotes-hint = écrivez "comme ceci" ; les autres guillemets sont les bienvenus à l'intérieur du texte
unclosed-text = ce texte n'est jamais fermé
unclosed-text-hint = terminez-le par `"`, sur la même ligne
unclosed-in-text = ce signe `{"{"}` dans un texte n'est jamais fermé
unclosed-in-text-hint = fermez-le avec `{"}"}`, ou écrivez `\{"{"}` pour une simple accolade ; un texte dans un texte demande son propre `let`
text-in-text = un texte ne peut pas s'écrire entre les accolades d'un autre texte
text-in-text-hint = donnez d'abord un nom à cette valeur, avec `let` ou `fn`, et écrivez ce nom entre les accolades
unclosed-bracket = ce signe `{ $sign }` n'est jamais fermé
unclosed-bracket-hint = ajoutez le signe `{ $sign }` qui le ferme

## Les nombres et les textes

literal-too-large = ce nombre est trop grand
literal-too-large-hint = les nombres vont jusqu'à { $most }
chain-too-long = ceci enchaîne plus de { $most } opérations, ce qui est la limite
chain-too-long-hint = découpez le calcul avec `let`
decimal-number = les nombres sont entiers : ils n'ont pas de décimales
decimal-as-percentage = pour une probabilité ou une part, écrivez `{ $percent }%`
decimal-number-hint = arrondissez-le, ou prenez une part d'un nombre : `150% of x`
unknown-escape = `\{ $other }` ne veut rien dire dans un texte
unknown-escape-hint = écrivez `\\` pour une barre oblique inverse ; il existe aussi { $others }

## Les mots français, et les noms en plusieurs mots

not-a-keyword = `{ $word }` n'est pas un mot du langage
write-it-in-english = ce mot s'écrit en anglais : `{ $english }`
name-of-several-words = un nom s'écrit en un seul mot, sans espace, trait d'union, apostrophe ni guillemets
write-name-as-one-word = écrivez `{ $id }`
write-like = pour partir d'une autre définition, écrivez `{ $child } like { $parent }`
write-name-and-its-words = écrivez `{ $id }`, et mettez `name: "{ $words }"` à l'intérieur pour ce que liront les joueurs
