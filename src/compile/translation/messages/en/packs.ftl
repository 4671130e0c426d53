### Mistakes in manifests, zips and pictures, and the warnings.

## Files

file-is-not-text = this file is not text, or is UTF-16 without its mark
file-is-not-utf-8 = this file is not in UTF-8: it seems to be in Windows-1252 (also called ANSI or Latin-1)
file-is-damaged-utf-16 = this UTF-16 file is damaged or cut short
save-as-utf-8 = save the file again and choose the encoding UTF-8
file-over-the-limit = a file has { $most } MiB at most
stored-file-over-the-limit = such a file has { $most } MiB at most
pack-has-too-many-files = a pack has { $most } files at most
file-is-not-ordinary = it is not an ordinary file
file-is-read-only = it is read-only
file-in-the-way-of-a-save = something is there that is not a save which this Fronde can read
fault-in-save-file = { $path }: { $cause }
name-file-after-language = name the file after its language: fr.ftl
not-a-language-code = `{ $written }` is not the code of a language, such as `fr` or `pt-BR`

## Finding a pack

folder-holds-no-pack = `{ $path }` holds no pack and no .fronde file
pack-not-among-files-given = `{ $name }` is not a bundled pack, and the files given have no `{ $manifest }`
folder-has-no-manifest = `{ $name }` is not a pack: it has no pack.toml. `fronde new` makes one.
neither-pack-nor-source = `{ $name }` is neither a pack nor a .fronde file
no-such-pack-but-near = there is no file, folder or bundled pack called `{ $name }`. Did you mean `{ $near }`?
no-such-pack-among-bundled = there is no file, folder or bundled pack called `{ $name }`. The bundled packs are { $bundled }.

## Zips

zip-is-refused = `{ $path }` is refused: { $cause }
zip-feature-is-off = this program was built without Fronde's feature `zip`
zip-over-the-limit = a zip may unpack to { $most } MiB at most
zip-is-damaged = it is damaged, or is not a zip ({ $original })
zip-has-too-many-files = a zip may have { $most } files at most
zip-entry-leads-out = `{ $path }` in it is a link, or leads out of its folder
zip-entry-is-damaged = `{ $path }` in it cannot be unpacked ({ $original })
zip-entry-is-unsupported = `{ $path }` in it cannot be unpacked ({ $original })
zip-entry-has-another-size = `{ $path }` in it cannot be unpacked (it is not the size that the zip states)
zip-has-a-file-twice = it has two files called `{ $path }`
zip-has-no-manifest = it has no pack.toml, so it is not a pack
zip-has-several-packs = it holds several packs, such as `{ $one }` and `{ $other }`: make a zip of each

## Pictures

picture-has-another-ending = the picture `{ $path }` is not named as a picture
picture-endings = use .svg, .png, .jpg or .webp
picture-cannot-be-read = the picture `{ $path }` cannot be read: { $cause }
picture-over-the-limit = the picture `{ $path }` is too large: a picture has { $most } MiB at most
make-picture-smaller = make it smaller, or save it as JPEG or WebP
picture-has-another-format = the picture `{ $path }` is not a PNG, JPEG or WebP picture
export-picture-again = export it again: renaming a file does not convert it
picture-is-outside = the picture `{ $path }` is outside the pack
copy-picture-in = copy it into the pack's folder, and give its path from there
picture-path-has-backslash = the picture `{ $path }` has a `\` in its path
write-slashes = write `/` between folders, on Windows too
picture-is-missing = the picture `{ $path }` is missing
picture-path-starts-from-pack = its path starts from the pack's folder
picture-in-wrong-case = the picture `{ $path }` is in the wrong letter case
write-path-in-true-case = write `{ $path }`: on some systems, capitals matter
svg-is-too-deep = the picture `{ $path }` has elements nested more than { $most } deep
svg-has-attributes-in-doctype = the picture `{ $path }` gives attributes in its DOCTYPE, where they cannot be checked
svg-is-invalid = the picture `{ $path }` is not valid SVG: { $original }
svg-has-another-root = the picture `{ $path }` does not start with `<svg xmlns="{ $namespace }">`
svg-holds-a-script = the picture `{ $path }` holds a script, on its line { $line }
svg-needs-another-file = the picture `{ $path }` needs another file, on its line { $line }
save-as-plain-svg = save it as plain SVG, with all that it shows inside

## Who calls whom

settled-before-play = { $what } is settled before play, so it cannot depend on this
use-numbers-and-settings = use numbers and settings, or change the state in `on start {"{"} … {"}"}`
effect-uses-test-words = this effect uses words that are for tests only
depends-on-itself = this depends on itself: { $chain }
nothing-may-lead-back = nothing may lead back to itself; to do something again, use `repeat` or `while`
cycle-goes-on-here = and on through here
hook-sets-itself-off = this hook can set itself off
hook-sets-itself-off-by = this hook can set itself off: { $chain }
running-reaction-is-deaf = while it runs it hears no event, so it will not react to what it causes
running-hook-is-guarded = while it is running for one thing, setting it off again for that thing does nothing
hook-goes-round = it goes round until a condition stops it or the game faults; `repeat` or `while` says that plainly

## Warnings

no-such-warning = there is no warning called `{ $name }`
explain-lists-warnings = `fronde explain` lists them; an error cannot be allowed
news-never-appears = this never holds, so this news can never appear
mend-condition-or-publish = mend the condition, or bring it out with `publish(…)`
answer-never-given = this never holds, so this answer can never be given
mend-condition = mend the condition
news-comes-too-late = this news is due on turn { $due }, but the game ends by turn { $last }
all-answers-can-close = every answer that `{ $side }` has to this can be closed at once
add-an-open-answer = add a last answer with no `requires`
unused-function = `{ $name }` is never used: nothing calls it
unused-menu = `{ $name }` is never used: no choice includes it
unused-event = `{ $name }` is never used: nothing sends it
unused-state = `{ $name }` is never used: nothing reads or changes it
unused-setting = `{ $name }` is never used: nothing reads it
unused-status = `{ $name }` is never used: nothing imposes it
unused-promise = `{ $name }` is never used: nothing pledges it
unused-tag = `{ $name }` is never used: nothing has this tag
use-it-or-remove-it = use it or remove it; if it is there for mods, add `# allow(unused)`
gate-names-unknown-level = this gate names a level `{ $name }`, and there is none
gate-names-unknown-order = this gate names an order `{ $name }`, and there is none
gate-names-unknown-player = this gate names a player `{ $name }`, and there is none
gate-choose-among = choose { $known }
third-side-has-no-seat = a chapter has two sides, so `{ $name }` is never in the game
use-a-neutral-power = for a third force, a neutral `power` may serve; `patch side` renames a side
player-has-no-seat = this game seats { $most } at most, so `{ $name }` is never in the game
remove-player-or-add-seats = remove it, or raise the number after `players`
rounds-down-to-zero = numbers round down, so this is always 0
multiply-first = multiply first and divide last, or use `… % of …`
take-share-of-more = take the share of a larger number
chance-always-comes-up = this chance is above 100%, so it always comes up
chance-never-comes-up = this chance is below 0%, so it never comes up
range-of-a-chance = a chance goes from 0% to 100%
order-mixes-priorities = this order does things of priorities { $lowest } and { $highest }, and will run whole at { $lowest }
effect-has-priority = priority { $priority }
say-which-priority = say which you mean: `priority: { $lowest }` or `priority: { $highest }`
district-is-cut-off = no unit can walk from `{ $centre }` to `{ $district }`
name-a-neighbour = name a neighbour in its `borders`
rename-leads-nowhere = `{ $old }` is renamed to `{ $new }`, and nothing is called that
write-name-of-today = write its name of today, or "" if it is gone

## `fronde explain`

no-such-code = there is no code `{ $code }`. `fronde explain` lists them.
no-such-code-but-near = there is no code `{ $code }`. Did you mean `{ $near }`?

## Manifests that are not TOML

toml-unfinished-merge = this file has an unfinished merge
toml-finish-the-merge = keep one version and delete the markers
toml-curly-quotes = these are not straight quotes
toml-use-straight-quotes = put text between straight quotes: "…"
toml-unclosed-text = this text is never closed
toml-close-the-text = end it with `{ $quote }`
toml-unopened-text = this text has no opening quote
toml-unclosed-bracket = this `{ $opening }` is never closed
toml-close-the-bracket = add the `{ $closing }` that ends it
toml-backslash = between double quotes, `\` starts a code such as `\n`, and does not stand for itself
toml-avoid-the-backslash = in a path, write `/`, on Windows too; anywhere else, write `\\`
toml-key-twice = `{ $key }` is given twice
toml-keep-one-line = delete one of the two lines
toml-section-twice = there is already a section or a key called `{ $key }`
toml-join-the-sections = put all its lines under one heading
toml-no-equals = this line has no `=`
toml-shape-of-a-line = each line is `key = "value"`, under `[pack]` or `[dependencies]`; a comment starts with `#`
toml-no-value = there is no value after this `=`
toml-give-a-value = write one on the same line, or delete the line
toml-key-needs-quotes = a name with accents, spaces or signs needs quotes, even before `=`
toml-text-needs-quotes = `{ $text }` needs quotes around it
toml-truth-in-capitals = `true` and `false` have no capital letters
toml-write = write `{ $code }`
toml-no-comma = a comma is missing before this
toml-use-commas = put `,` between the items
toml-more-after-text = the text has ended already, and this follows it
toml-end-the-line = give each key its own line, with no `,` or `;` at its end; inside a text, write a quote as `\"`
toml-other = this manifest cannot be read: { $original }

## What a manifest says

manifest-has-no-pack-section = this manifest has no `[pack]` section
start-with-pack-section = start it with `[pack]`, then `name = "my-pack"` and `version = "0.1.0"`
manifest-wants-a-list = `{ $key }` is a list, such as ["one", "other"]
manifest-lacks-key = this pack has no `{ $key }`
add-manifest-key = add `{ $key } = "{ $example }"`
manifest-bad-name = a pack's name starts with a letter and has no spaces
signs-of-a-pack-name = use letters, digits, `-` and `_`, as in `paris-1830`
manifest-bad-version = `{ $version }` is not a version
write-three-numbers = write three numbers: "1.0.0"
manifest-bad-versions = `{ $text }` is not a range of versions
write-a-range-of-versions = write "1" for any version 1, or ">=1.2, <3"
manifest-unknown-key = `{ $key }` means nothing here
manifest-known-keys = the keys here are { $keys }
manifest-wants-a-section = this should be a section, with its name in [ ]
manifest-wants-text = this should be text, between quotes
manifest-wants-truth = this should be true or false
manifest-wants-a-count = this should be a whole number above zero
gate-needs-double-brackets = each gate starts with `[[gates]]`, in double brackets
gate-wants-a-lazy-bot = this should be "idle" or "repeat"
gate-wants-a-band = this should be a band such as "30%..70%"
gate-wants-a-share = write a share in quotes, from "0%" to "100%"
gate-rare-needs-worth-giving = `rare` lists the orders that `worth_giving` lets off, and this gate has no `worth_giving`
gate-add-worth-giving = add a line such as `worth_giving = "10%"`, or remove `rare`

## Dependencies

two-packs-of-one-name = two packs are called `{ $name }`: { $one } and { $other }
rename-one-pack = rename one of them
no-pack-at-path = there is no pack at `{ $path }`
path-starts-from-manifest = the path starts from the folder of this pack.toml
dependency-not-found = the pack `{ $name }` is neither beside this one nor bundled
open-dependency-in-studio = open it in the Studio too, as a project of its own
install-dependency = get it from its author, then `fronde install { $name }.zip`
say-where-dependency-is = say where it is: { $key } = {"{"} path = "{ $path }" {"}"}
put-dependency-beside = put its folder beside this pack's, or say where it is: { $key } = {"{"} path = "…" {"}"}
dependency-has-another-name = the pack at { $path } is `{ $found }`, not `{ $name }`
dependency-has-another-version = this needs `{ $name }` { $versions }, but { $path } is version { $version }
pre-release-comes-before = { $version } comes before { $release }; to accept it, ask for "{ $version }"
packs-wait-for-each-other = these packs wait for each other: { $chain }
after-nearly-names-a-pack = no pack in this game is called `{ $name }`, so this does nothing

## Folders that would not be the same on another computer

names-differ-in-case = `{ $one }` and `{ $other }` differ only in letter case, so Windows and macOS can keep only one of them
names-differ-in-accents = two files are called `{ $path }`, with their accents stored in different ways, so macOS or a zip can keep only one of them
rename-one-file = rename one of them, or delete it
link-leaves-the-pack = `{ $path }` is a link to something outside the pack, which a copy of its folder would lack
replace-link-by-copy = put a copy in its place, or make what it leads to a pack and depend on that
in-cell = row { $row }, column { $column } ({ $heading }): { $cause }
sheet-is-missing = there is no sheet `{ $path }`
sheet-path-starts-here = its path starts from the folder of this file
sheet-is-outside = the sheet `{ $path }` is outside the pack: copy it in
sheet-of-unknown-sort = `{ $path }` is not a sheet that Fronde reads
sheet-of-unknown-sort-hint = save it as `.csv`, `.tsv`, `.xlsx` or `.ods`
sheet-of-nested-kind = each `{ $kind }` is defined inside its `{ $outer }`, so a sheet can only patch them
sheets-are-too-large = the sheets of this game come to more than { $most } MiB
sheet-has-no-header = this sheet has no header
sheet-has-no-header-hint = give it a row of headings, one of which is `id`
sheet-quote-is-open = this cell starts with a quote that does not end it: write `""` for a quote inside
sheet-heading-is-repeated = another column has this heading
row-has-no-id = this row has no `id`; for a note, start its `id` with `#`
row-id-is-repeated = `{ $id }` is the id of row { $row } too
cell-is-no-name = `{ $text }` cannot be a name, which has only letters, digits and `_`, and is no word of the language
cell-cannot-adjust = a cell gives a value, and cannot add to one: write the result
cell-is-a-date = the spreadsheet has made a date of this cell: set its format to Number or Text, and type it again
cell-is-an-error = the spreadsheet shows the error `{ $text }` here: mend it there
cell-was-never-worked-out = this formula has no stored value: open the workbook in a spreadsheet, and save it
cell-number-is-unclear = `{ $text }` is one number in English and another in French: write it with no comma
cell-number-is-not-whole = `{ $text }` falls between two whole numbers or percentages, and Fronde has no others
cell-number-is-too-large = `{ $text }` is too large a number
cell-lacks-percent-sign = this column has percentages: write `{ $text }%`
workbook-is-damaged = it is not a workbook, or is damaged or locked by a password ({ $original })
workbook-is-out-of-order = its cells are out of order: open it in a spreadsheet, and save it
workbook-lacks-sheet = it has no sheet `{ $name }`, only { $names }
workbook-is-too-large = it unpacks to more than { $most } MiB
workbook-sheet-is-too-large = its sheet has more than { $most } MiB of text
workbook-has-too-many-cells = its sheets spread over more than { $most } cells
workbooks-are-not-built-in = this build of Fronde lacks the feature `workbooks`
