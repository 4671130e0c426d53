### Mistakes in how a file is written.

## What was expected, and what was found

syntax-code = `{ $code }`
syntax-expected = expected { $wanted }, but found { $found }
syntax-unexpected = { $found } does not belong here
syntax-end-of-file = the end of the file
syntax-end-of-line = the end of the line
syntax-text = a text
syntax-invisible = the invisible character { $code }
syntax-declaration = a declaration, such as `unit name {"{"} … {"}"}`
syntax-statement = a statement
syntax-value = a value
syntax-name = a name
syntax-type = a type, such as `Int` or `District`
syntax-number = a number
syntax-quoted-text = a text in quotes
syntax-query = a name and a set, as in `u in units`
syntax-subject-of-phrase = what the phrase is about, such as a `fn`, an `effect` or a `var`
syntax-member = a field, a hook or a definition

## Likely slips

syntax-write-word = write `{ $word }`
slip-percent = for what is left by a division, write `turn mod 2`; for a computed chance, `n * 1%`
slip-quote-in-text = inside a text, write a quote as `\"`, or use “curly” ones
slip-spaced-number = write a number with no space in it: `1000`
slip-dash = write the minus sign as a plain `-`
slip-signs-swapped = write the `=` last: `{ $meant }`
slip-comment = a comment starts with `#`
slip-manifest = this and the lines under it belong in `pack.toml`
slip-comparison = to compare two values, write `==`
slip-times-equals = only `+=` and `-=` exist; write `x = x * 2`
slip-colon-for-equals = write `=` here; `:` gives a field its value
slip-colon-in-block = inside a block, write `=` to change a value
slip-decimal-comma = numbers are whole: round this one, or take a share of a number, as in `150% of x`
slip-comma = separate them with `;` or a line break; a set goes in brackets: `[a, b]`
slip-hyphen = join the words of a name with `_`
slip-increment = to add one, write `+= 1`
slip-in-for-has = to ask whether a set holds something, write `SET has x`
slip-mathematical-sign = write `>=`, `<=` or `!=`
slip-field-or-definition = a field has `:` after its name; a definition has its `{"{"}` on the same line
slip-operator-starts-line = to go on over two lines, put `{ $token }` at the end of the first
slip-brace-on-next-line = the `{"{"}` goes on the same line
slip-reserved-word = `{ $token }` is a word of the language; choose another name
slip-two-values = put a line break or `;` between the two; if this is one text, it goes between quotes
field-with-equals = a field takes its value after `:`, not `=`
field-with-equals-hint = write `{ $name }: …`; if `{ $name }` is a setting, write `set { $name } = …`

## Brackets and quotes

merge-conflict = this file has an unfinished merge conflict
merge-conflict-hint = keep one of the two versions, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines
closes-nothing = this `{ $sign }` closes nothing
closes-nothing-hint = remove it, or add the bracket that opens it
nested-too-deep = this is nested more than { $most } levels deep, which is the limit
nested-too-deep-hint = move the inner part to a `fn` or an `effect` of its own
wrong-quotes = text goes between straight double quotes, not `{ $sign }`
wrong-quotes-hint = write "like this"; other quotes are welcome inside the text
unclosed-text = this text is never closed
unclosed-text-hint = end it with `"`, on the same line
unclosed-in-text = this `{"{"}` inside a text is never closed
unclosed-in-text-hint = close it with `{"}"}`, or write `\{"{"}` for a plain brace; a text inside a text needs a `let` of its own
text-in-text = a text cannot be written between the braces of another text
text-in-text-hint = give this value a name first, with `let` or `fn`, and write that name between the braces
unclosed-bracket = this `{ $sign }` is never closed
unclosed-bracket-hint = add the `{ $sign }` that ends it

## Numbers and texts

literal-too-large = this number is too large
literal-too-large-hint = numbers go up to { $most }
chain-too-long = this chains more than { $most } operations, which is the limit
chain-too-long-hint = split it with `let`
decimal-number = numbers are whole: they have no decimals
decimal-as-percentage = for a chance or a share, write `{ $percent }%`
decimal-number-hint = round it, or take a share of a number: `150% of x`
unknown-escape = `\{ $other }` means nothing in a text
unknown-escape-hint = write `\\` for a backslash; { $others } also exist

## French words, and names of several words

not-a-keyword = `{ $word }` is not a word of the language
write-it-in-english = this word is written in English: `{ $english }`
name-of-several-words = a name is one word, with no space, hyphen, apostrophe or quotes
write-name-as-one-word = write `{ $id }`
write-like = to start from another definition, write `{ $child } like { $parent }`
write-name-and-its-words = write `{ $id }`, and put `name: "{ $words }"` inside for players to read
