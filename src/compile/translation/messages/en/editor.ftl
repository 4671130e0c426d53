### What an editor and the Studio are told.

## Problems

editor-file-and-line = { $file }, line { $line }
editor-cause-and-place = { $cause } ({ $place })
editor-problem-elsewhere = in { $place }: { $cause }
editor-hint = hint: { $hint }
editor-change-to = Change to `{ $text }`

## Hover and inlay hints

editor-phrase = In rule text: { $phrase }
editor-no-rule-text = Its rule text is shown when the pack has no error.
editor-priority-of-an-effect = That of `{ $effect }` ({ $place }), the earliest of the effects that it uses.
editor-priority-by-default = The default: it uses no effect that has a { $field }.

## Formatting and moving

editor-not-formatted-unreadable = This file was not formatted, because it cannot be read.
editor-not-formatted-unsafe = This file was not formatted, because that could not be done safely.
editor-not-formatted-syntax = This file was not formatted, because it has a syntax error.
editor-nothing-to-move = `{ $id }` has no definition of its own to move
editor-no-file-to-write-in = this pack has no file of rules to write in

## Renaming

rename-pack-unreadable = The pack at { $pack } may use `{ $name }`, but cannot be read. Mend it first.
rename-refused = `{ $name }` cannot be renamed to `{ $new }`: { $cause }.
rename-no-name = There is no name here that Fronde knows. If this declaration has an error, mend it first.
rename-given-by-the-language = `{ $name }` is given by the language, so it cannot be renamed.
rename-bundled = `{ $name }` belongs to `{ $pack }`, which comes with Fronde, so it cannot be renamed.
rename-named-after-a-kind = `{ $name }` is named after the kind `{ $kind }`. Rename that, and it will follow.
rename-hidden-by-an-error = An error hides what `{ $name }` means in { $place }. Mend it first: { $cause }.
rename-used-in-a-bundled-file = This is used in { $path }, which comes with Fronde and cannot change.
rename-note-on-saves = For older saves to follow, add `"{ $name }" = "{ $new }"` under [renamed] in pack.toml.
rename-to-a-keyword = `{ $new }` is a word of the language. Choose another name.
rename-to-no-name = `{ $new }` cannot be a name. Use letters, digits and `_`, and do not start with a digit.
rename-found-by-its-name = Fronde finds this by `{ $part }` in its name, so renaming it would change the game.
rename-to-a-convention = Fronde gives the name `{ $new }` a meaning of its own. Choose another.
rename-would-break = afterwards, { $cause }
rename-would-change-a-meaning = that would change the meaning of { $place }
rename-note-on-translations = The words that players read come from this name: check their translation in { $place }.

## The language's own words

editor-about-count = How many match.
editor-about-any = Whether one matches.
editor-about-all = Whether it holds for each. True if none matches.
editor-about-sum = The total.
editor-about-min = The least. Also `min(a, b)`.
editor-about-max = The greatest. Also `max(a, b)`.
editor-about-first = The first that matches, or `none`.
editor-about-list = Their names as one text, with commas.
editor-about-rules-of = What it does, in words.
editor-about-nearness = How near a formula or a field is to being true.
editor-about-top = What is on top, or `none`. It stays in the pile.
editor-about-bottom = What is at the bottom, or `none`. It stays in the pile.
editor-about-roll = A number from 1 to `sides`, at random.
editor-about-make = Puts a new one in play. The other values fill each `var … given`.
editor-about-put-on = Moves it to the top of the pile.
editor-about-put-under = Moves it to the bottom of the pile.
editor-about-shuffle = Puts the pile in a random order.
editor-about-show-gauge = Draws a gauge above the map.
editor-about-show-figure = Draws a number on the latest piece, place or card, or in a feature.
editor-about-show-panel = Starts a panel of cards.
editor-about-show-notice = Starts a panel that stands out.
editor-about-show-feature = Starts a panel that is always in sight, beside the map.
editor-about-show-group = Puts the latest place in a group, named by a text or a thing.
editor-about-show-mark = Draws a word on the latest piece, place or card.
editor-about-show-card = Draws a card in the latest panel.
editor-about-show-place = Draws a place on the map.
editor-about-show-piece = Draws a piece on the latest place or card.
editor-about-show-border = Draws a line between two places. A third value names its kind.
editor-about-show-owner = Gives the latest piece, place or card that player's colour.
editor-about-give = Plans an order. Keep the result with `let` to read its `outcome`.
editor-about-allowed = Whether a player would be offered it.
editor-about-reply = Chooses an answer to the news.
editor-about-grant = Grants a demand.
editor-about-refuse = Refuses a demand.
editor-about-resolve = Plays to the end of the turn.
editor-about-resolve-through = Plays to the end of the next phase of that name.
editor-about-fix-roll = Every later `chance` rolls this number.
editor-about-load-dice = What the next calls of `roll` give.
editor-about-seed = Starts chance afresh from another seed.
editor-about-offered = Whether that could be decided.
editor-about-deciding = The player being asked, or `none`.
editor-about-sees = Whether that player knows of it.
editor-about-nth = One of those made from a definition, in the order they entered play.

## The protocol

lsp-no-length = a message needs a Content-Length of at most { $most }
lsp-not-json = this message is not JSON: { $original }
lsp-bad-id = an id is a text or a whole number of 32 bits
lsp-no-message = this is no request, response or notification
lsp-bug = Fronde has met a bug of its own. The server's log has more.
lsp-initialize-first = `initialize` comes first
lsp-initialize-once = `initialize` comes once
lsp-after-shutdown = only `exit` comes after `shutdown`
lsp-initialize-takes-an-object = `initialize` takes an object
lsp-not-open = { $uri } is not open
lsp-bad-parameters = { $original }
lsp-notification-failed = { $method }: { $cause }
lsp-unknown-request = there is no request `{ $method }`
lsp-cannot-be-shown = { $path } cannot be shown: { $cause }
lsp-no-address = it has no address
lsp-no-cache-folder = there is no cache folder: name one in FRONDE_HOME

## The Studio

studio-no-manifest = this project has no { $file }
studio-cannot-open = it is not a zip, a .fronde file or a game that Fronde has exported
studio-export-too-large = it unpacks to more than { $most } MiB
studio-export-too-new = it was exported by a newer Fronde than this
studio-export-closed = its author has chosen that it does not open as a project
studio-export-damaged = it is damaged ({ $original })
studio-export-path-leads-out = `{ $path }` in it leads out of its folder
studio-not-bundled = no pack called `{ $name }` is bundled
editor-about-abs = The number without its sign.
editor-about-following = The next definition of the same kind, or `none` after the last.
editor-about-point-at = Makes a thing or a number stand out on the page.
editor-inherits = It inherits { $fields }.
editor-field-from = `{ $name }` ({ $place })
