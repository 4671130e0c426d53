### Ce qui ne va pas dans une traduction.

## Languages

no-such-language = rien ici n'est écrit en `{ $wanted }` : choisissez { $known }
translation-lacks = il manque { $count } { $count ->
        [one] texte
       *[other] textes
    } à cette traduction
game-would-mix-languages = en `{ $language }`, le jeu mélangerait les langues : il reste à traduire { $parts }
texts-of-a-pack = { $count } { $count ->
        [one] texte
       *[other] textes
    } de `{ $pack }`
messages-of-fronde = { $count } { $count ->
        [one] message
       *[other] messages
    } de Fronde
translate-the-rest = lancez `fronde translate --lang { $language }` (dans le Studio : Plus, puis Traduire), puis remplacez chaque `???`
text-with-key = `{ $key }`

## Which text an entry is for

text-has-changed = le texte a changé depuis sa traduction
entry-may-be-for-another-text = cette traduction n'est pas utilisée : un texte a été ajouté ou retiré près du sien, et rien ne dit pour lequel elle a été faite
review-the-entry = lancez `fronde translate --lang { $language }` (dans le Studio : Plus, puis Traduire), corrigez la traduction, puis supprimez sa ligne `# was:`
entries-lack-their-source = { $count ->
        [one] 1 entrée n'a pas de ligne `# source:` : Fronde ne peut pas savoir si son texte a changé
       *[other] { $count } entrées n'ont pas de ligne `# source:` : Fronde ne peut pas savoir si leurs textes ont changé
    }
confirm-the-entries = lancez `fronde translate --lang { $language }` (dans le Studio : Plus, puis Traduire), qui écrit chaque texte au-dessus de sa traduction, et comparez les deux
this-is-the-text = voici le texte
key-is-translated-twice = `{ $key }` est traduit deux fois
first-translated-here = une première fois ici
no-text-has-the-key = aucun texte n'a la clé `{ $key }`
delete-the-entry = supprimez cette entrée

## Fluent

this-is-not-fluent = ceci n'est pas du Fluent, l'entrée est donc ignorée
fluent-entry-shape = chaque entrée s'écrit `clé = mots`, et ses lignes suivantes commencent par des espaces
fluent-variant-needs-a-line = après `->`, mettez chaque variante sur sa propre ligne, et l'accolade fermante sur une autre
fluent-needs-one-default = mettez une `*` devant une variante et une seule, comme dans `*[other]`
fluent-needs-words = écrivez des mots après le `=`, ou `???` en attendant
fluent-braces-go-in-pairs = une valeur s'écrit `{"{"} $nom {"}"}`, et une accolade seule `{"{"}"{"{"}"{"}"}`
fluent-quotes = entre accolades, refermez chaque `"`, et doublez la barre oblique inverse
translation-is-not-used = cette traduction n'est pas utilisée : { $cause }
entry-leaves-out = elle omet { $placeholders }
entry-uses-a-placeholder = elle emploie { $used }, mais le texte n'a aucune valeur
entry-uses-another-placeholder = elle emploie { $used }, mais le texte a { $offered }
entry-uses-absent-form = elle emploie { $used }, mais aucun nom n'a la forme `.{ $form }`
entry-calls-unknown-function = elle appelle `{ $function }`, mais la seule fonction est `NUMBER`, avec un seul nombre
entry-quotes-unknown-term = ce fichier n'a pas de terme `{ $name }`
entry-quotes-unknown-message = ce fichier n'a pas d'entrée `{ $name }` ; une valeur s'écrit `{"{"} $nom {"}"}`
entry-quotes-untranslated = elle cite `{ $name }`, qui n'est pas encore traduit
entry-quotes-in-a-ring = `{ $name }` finit par se citer lui-même
entry-is-too-intricate = avec tout ce qu'elle cite, elle a plus de { $most } paires d'accolades
term-lacks-argument = un terme qu'elle cite emploie `${ $name }` sans le recevoir
selector-asks-for-absent-form = `${ $name }` donne toujours la variante par défaut, car aucun nom n'a la forme `.{ $form }`
variant-is-never-chosen = la variante `[{ $variant }]` n'est jamais choisie : ici, ce peut être { $possible }
number-has-no-such-option = `NUMBER` n'a pas d'option `{ $option }` : il a { $known }
number-has-no-such-type = le `type` d'un `NUMBER` est `"cardinal"` ou `"ordinal"`
form-is-misspelt = la forme `.{ $form }` ne dit rien à Fronde : vouliez-vous dire `.{ $near }` ?
form-has-odd-value = `.{ $form }` vaut { $allowed }, et non `{ $value }`
entry-keeps-its-mark = les joueurs liraient le `???` qui reste dans cette entrée

## fronde translate

translate-a-bundled-pack = `{ $pack }` est intégré à Fronde : traduisez-le dans un mod, que crée `fronde new ma-traduction --mod-of { $pack }`
translation-is-left-as-it-is = { $path } reste tel quel, car une partie en serait perdue. Corrigez-le d'abord.
translation-progress = { $path } : { $translated } déjà { $translated ->
        [one] traduit
       *[other] traduits
    }, { $missing } à traduire (???), { $review } à relire
translation-share = Cela fait { $percent } % de ce qu'il faut au jeu en `{ $language }`, avec les packs dont il dépend et les messages de Fronde.
translation-taken-on-trust = { $count ->
        [one] 1 entrée n'avait pas de ligne `# source:`. Vérifiez qu'elle traduit le texte qui la précède désormais.
       *[other] { $count } entrées n'avaient pas de ligne `# source:`. Vérifiez que chacune traduit le texte qui la précède désormais.
    }
translation-has-forms = Ce pack est déjà écrit en `{ $language }` : { $path } donne donc le genre et le nombre de { $count ->
        [one] son seul nom
       *[other] ses { $count } noms
    }, à corriger au besoin. S'il est dans une autre langue, dites-le dans pack.toml, comme dans language = "en".

## Rule text

rule-has-no-words = le livret ne sait pas bien formuler ceci
write-a-phrase = écrivez `phrase "…"` au-dessus de `{ $name }`
move-under-a-phrase = déplacez ceci dans un `fn` ou un `effect` précédé de sa `phrase`
rule-is-too-long-to-tell = il faut plus de { $limit } étapes pour dire ceci : déplacez-en des parties dans un `fn` ou un `effect` précédé d'une `phrase` courte
rulebook-is-too-large = les niveaux d'un livret peuvent occuper { $most } Mio au plus
