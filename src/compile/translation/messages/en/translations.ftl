### What is wrong with a translation.

## Languages

no-such-language = nothing here is written in `{ $wanted }`: choose { $known }
translation-lacks = this translation lacks { $count } { $count ->
        [one] text
       *[other] texts
    }
game-would-mix-languages = in `{ $language }`, the game would mix languages: nothing translates { $parts }
texts-of-a-pack = { $count } { $count ->
        [one] text
       *[other] texts
    } of `{ $pack }`
messages-of-fronde = { $count } of Fronde's own messages
translate-the-rest = run `fronde translate --lang { $language }` (in the Studio: More, then Translate), then replace each `???`
text-with-key = `{ $key }`

## Which text an entry is for

text-has-changed = the text has changed since this was translated
entry-may-be-for-another-text = this translation is not used: a text has come or gone beside its own, and nothing says which one it was made for
review-the-entry = run `fronde translate --lang { $language }` (in the Studio: More, then Translate), mend the translation, then delete its `# was:` line
entries-lack-their-source = { $count ->
        [one] 1 entry has no `# source:` line, so Fronde cannot tell whether its text has changed
       *[other] { $count } entries have no `# source:` line, so Fronde cannot tell whether their texts have changed
    }
confirm-the-entries = run `fronde translate --lang { $language }` (in the Studio: More, then Translate), which writes each text above its translation, and compare the two
this-is-the-text = this is the text
key-is-translated-twice = `{ $key }` is translated twice
first-translated-here = first here
no-text-has-the-key = no text has the key `{ $key }`
delete-the-entry = delete it

## Fluent

this-is-not-fluent = this is not Fluent, so the entry is left out
fluent-entry-shape = each entry is `key = words`, and its later lines start with spaces
fluent-variant-needs-a-line = after `->`, put each variant on a line of its own, and the closing brace on another
fluent-needs-one-default = put a `*` before exactly one variant, as in `*[other]`
fluent-needs-words = write some words after the `=`, or `???` until you have them
fluent-braces-go-in-pairs = a placeholder is written `{"{"} $name {"}"}`, and a brace by itself `{"{"}"{"{"}"{"}"}`
fluent-quotes = between braces, close each `"`, and write a backslash twice
translation-is-not-used = this translation is not used: { $cause }
entry-leaves-out = it leaves out { $placeholders }
entry-uses-a-placeholder = it uses { $used }, but the text has no placeholder
entry-uses-another-placeholder = it uses { $used }, but the text has { $offered }
entry-uses-absent-form = it uses { $used }, but no name has the form `.{ $form }`
entry-calls-unknown-function = it calls `{ $function }`, but the only function is `NUMBER`, with one number
entry-quotes-unknown-term = this file has no term `{ $name }`
entry-quotes-unknown-message = this file has no entry `{ $name }`; a placeholder is written `{"{"} $name {"}"}`
entry-quotes-untranslated = it quotes `{ $name }`, which is not translated yet
entry-quotes-in-a-ring = `{ $name }` ends up quoting itself
entry-is-too-intricate = with all that it quotes, it has more than { $most } pairs of braces
term-lacks-argument = a term that it quotes uses `${ $name }`, and is not given it
selector-asks-for-absent-form = `${ $name }` always gives the default variant, since no name has the form `.{ $form }`
variant-is-never-chosen = the variant `[{ $variant }]` is never chosen: here it can be { $possible }
number-has-no-such-option = `NUMBER` has no option `{ $option }`: it has { $known }
number-has-no-such-type = the `type` of a `NUMBER` is `"cardinal"` or `"ordinal"`
form-is-misspelt = the form `.{ $form }` means nothing to Fronde: did you mean `.{ $near }`?
form-has-odd-value = `.{ $form }` is { $allowed }, not `{ $value }`
entry-keeps-its-mark = players would read the `???` that is still in this entry

## fronde translate

translate-a-bundled-pack = `{ $pack }` is built into Fronde: translate it in a mod, which `fronde new my-translation --mod-of { $pack }` starts
translation-is-left-as-it-is = { $path } is left as it is, since part of it would be lost. Mend it first.
translation-progress = { $path }: { $translated } translated, { $missing } missing (???), { $review } to review
translation-share = That is { $percent }% of what the game needs in `{ $language }`, with the packs that it depends on and Fronde's own messages.
translation-taken-on-trust = { $count ->
        [one] 1 entry had no `# source:` line. Check that it translates the text that is now above it.
       *[other] { $count } entries had no `# source:` line. Check that each translates the text that is now above it.
    }
translation-has-forms = This pack is written in `{ $language }` already, so { $path } gives the gender and number of its { $count } { $count ->
        [one] name
       *[other] names
    }: correct any that is wrong. If it is in another language, say so in pack.toml, as in language = "fr".

## Rule text

rule-has-no-words = the rulebook has no good words for this
write-a-phrase = write `phrase "…"` above `{ $name }`
move-under-a-phrase = move this into a `fn` or an `effect` with a phrase
rule-is-too-long-to-tell = this takes more than { $limit } steps to tell: move parts of it into a `fn` or an `effect` with a short phrase
rulebook-is-too-large = the levels of one rulebook may take { $most } MiB at most
