### What the commands say.

## Any command

command-error = error: { $cause }
heading-of-a-hint = help:
heading-of-another-place = Advice:
chosen-language-is-no-code = `{ $written }`, in { $source }, is not the code of a language, such as `fr` or `pt-BR`
messages-stay-in-english = Neither Fronde nor a pack here has messages in `{ $code }`, so they are in English.
no-starter-in-language = Fronde has no pack to start from in `{ $code }`: choose `en` or `fr`
folder-cannot-be-made = `{ $path }` cannot be made: { $cause }
name-of-a-content-file = that is the name of a content file
table-not-laid-out = a table could not be laid out
zip-cannot-be-changed = `{ $path }` is a zip: unpack it to change its files
ir-has-no-such-name = nothing is called `{ $name }`
ir-has-a-near-name = nothing is called `{ $name }`. Did you mean `{ $near }`?

## Setting a game up

setting-flag-lacks-a-value = write it as name=value
pack-of-save-has-moved = this save needs the pack `{ $name }`, which was at `{ $path }`: name the pack and its mods on the command line
pack-of-save-is-not-bundled = this save needs the pack `{ $name }`, which was among the bundled packs: name the pack and its mods on the command line
save-has-no-game-pack = this save is damaged: it names no pack
installed-pack-cannot-be-played = The installed pack `{ $name }` cannot be played: see `fronde check { $name }`.

## `check`

findings-not-shown = { $count } more are not shown; `--format json` lists them all.
check-summary = Checked { $packs } { $packs ->
    [one] pack
   *[other] packs
  }: { $errors } { $errors ->
    [one] error
   *[other] errors
  }, { $warnings } { $warnings ->
    [one] warning
   *[other] warnings
  }
check-summary-with-baseline = Checked { $packs } { $packs ->
    [one] pack
   *[other] packs
  }: { $errors } { $errors ->
    [one] error
   *[other] errors
  }, { $warnings } { $warnings ->
    [one] warning
   *[other] warnings
  }, and { $excused } in the baseline
more-on-a-code = For more on a code, run `fronde explain { $code }`.
pack-to-send-has-warnings = `{ $pack }` has { $count } { $count ->
    [one] warning
   *[other] warnings
  }: see `fronde check`.
baseline-cannot-be-read = the baseline `{ $path }` cannot be read: { $cause }. Make one with --write-baseline
baseline-is-damaged = the baseline `{ $path }` is damaged: { $original }
baseline-is-too-new = the baseline `{ $path }` was written by a newer Fronde
baseline-is-foreign = the baseline `{ $path }` is not one that Fronde wrote
baseline-would-replace-a-file = `{ $path }` is there already, and is not a baseline that this Fronde reads
baseline-is-inexact = The baseline `{ $path }` does not list the texts that a translation lacks, so it excuses new ones too. Write it again with --write-baseline to make it exact.

## `fmt`

file-would-be-formatted = Would format { $path }
file-was-formatted = Formatted { $path }
file-is-left-unformatted = error: `{ $path }` is left as it is: { $cause }
fmt-summary = { $count } { $count ->
    [one] file
   *[other] files
  }: { $changed } formatted, { $tidy } already in style{ $skipped ->
    [0] {""}
   *[other] , { $skipped } left with errors
  }
fmt-check-summary = { $count } { $count ->
    [one] file
   *[other] files
  }: { $changed } to format, { $tidy } already in style{ $skipped ->
    [0] {""}
   *[other] , { $skipped } left with errors
  }
nothing-to-format-there = there is no file or folder called `{ $path }`
bundled-pack-cannot-be-formatted = there is no file or folder called `{ $path }`. The pack of that name is built into Fronde, and cannot change
unformatted-as-unreadable = it cannot be read: { $cause }
unformatted-as-unwritable = it cannot be written: { $cause }
unformatted-as-utf-16 = it is in UTF-16, which Fronde reads but does not write; save the file again and choose the encoding UTF-8
unformatted-as-unsafe = once formatted, it would be over { $most } MiB or would not mean the same

## `new`

folder-for-new-pack-is-taken = `{ $path }` is there already, and is not an empty folder
new-pack-was-made = Made the pack `{ $name }`. Open { $path } in a text editor, then try:
new-mod-of-a-lone-file = a mod needs a pack with a pack.toml, not a lone file

## `pack` and `install`

zip-needs-its-ending = `{ $path }` must end in .zip
zip-was-written = Wrote { $path } ({ $size } kB).
receiver-needs-other-packs = Whoever gets it also needs { $packs }.
lone-file-cannot-be-packed = `{ $pack }` is a lone file: a pack needs a folder with a pack.toml
pack-cannot-be-packed = `{ $pack }` cannot be packed: { $cause }
installing-a-bundled-name = `{ $name }` is the name of a bundled pack: give this one another
install-the-dependency-first = `{ $name }` needs `{ $needed }`: install that first
no-folder-for-the-library = there is no folder to keep your packs in: name one in FRONDE_HOME
pack-was-installed = Installed `{ $name }` { $version }.
pack-was-installed-again = Installed `{ $name }` { $version }, in place of { $earlier }.
pack-is-not-installed = no pack called `{ $name }` is installed. `fronde install --list` shows those that are.
near-pack-is-installed = no pack called `{ $name }` is installed. Did you mean `{ $near }`?
installed-pack-cannot-be-removed = `{ $path }` cannot be removed: { $cause }
installed-pack-was-removed = Removed `{ $name }`.
installed-packs-are-stranded = Without it, { $packs } cannot be played.
installed-pack-is-unreadable = It cannot be read: install it again, or remove it.
library-is-empty = No pack is installed.
library-columns = Pack{"\u0009"}Version{"\u0009"}About

## `doc` and `export`

rulebook-was-written = Wrote { $path }
rule-text-lacks-words = The rule text lacks words in { $count } { $count ->
    [one] place
   *[other] places
  }:
place-that-lacks-words = {"  "}{ $place }: { $advice }
export-needs-its-ending = `{ $path }` must end in .html or .zip
export-has-no-engine = this Fronde was built without its engine for browsers, or with one that is out of date. In Fronde's own folder, run `cargo xtask web`, then `cargo install --path .`
export-was-written = Wrote { $path } ({ $units }.{ $tenths } MB).
exported-packs-share-a-name = two of these packs are called `{ $name }`
exported-mod-fits-no-pack = the mod `{ $pack }` is not for any of these packs

## `serve`

port-is-taken = port { $port } cannot be opened: another program is using it. Choose another with --port
port-cannot-be-opened = port { $port } cannot be opened: { $cause }. Choose another with --port
served-playtest-is-skipped = Skipped { $path }: { $cause }
http-wrong-host = this page is served only as 127.0.0.1:{ $port } or localhost:{ $port }
http-foreign-site = requests from other sites are not served
http-body-is-not-json = the body of a request is JSON, sent as application/json
http-no-such-page = there is no such page
http-bad-query = { $original }
http-request-is-too-long = a request has { $most } KiB at most
http-no-such-route = there is no route `{ $route }` for this method
http-unreadable-request = this request cannot be read: { $original }
http-wrong-method = only GET and POST are served
http-own-fault = Fronde itself went wrong

## A wrong call. In English, clap says most of these itself, in the same words

call-unknown-argument = unexpected argument '{ $argument }' found
call-unknown-command = unrecognized subcommand '{ $command }'
call-lacks-a-command = a subcommand is required but one was not provided
call-lacks-arguments = the following required arguments were not provided: { $arguments }
call-lacks-a-value = a value is required for '{ $argument }' but none was supplied
call-has-a-spare-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
call-has-an-unknown-value = invalid value '{ $value }' for '{ $argument }'
call-has-a-bad-value = invalid value '{ $value }' for '{ $argument }': { $cause }
call-repeats-an-argument = the argument '{ $argument }' cannot be used multiple times
call-has-a-conflict = the argument '{ $argument }' cannot be used with { $others }
call-is-not-utf-8 = invalid UTF-8 was detected in one or more arguments
call-is-wrong = { $original }
call-value-is-no-number = { $original }
call-value-is-too-large = { $original }
call-value-is-zero = { $original }
call-value-is-out-of-range = it is not in { $least }..={ $most }
call-tip-near = tip: something similar exists: { $near }
call-tip-as-a-value = tip: to pass '{ $argument }' as a value, use '-- { $argument }'
call-tip-help = For more information, try '--help'.

## fronde doc --reference

reference-enums = Enums
reference-enum = Enum
reference-variants = Variants
reference-meaning = Meaning
reference-tags = Tags
reference-tag = Tag
reference-definitions = Definitions
reference-kind = Kind
reference-kinds = Kinds
reference-state = State
reference-type = Type
reference-starts-at = Starts at
reference-file = File
reference-effects = Effects
reference-effect = Effect
reference-priority = Priority
reference-what-it-does = What it does
reference-formulas = Formulas
reference-formula = Formula
reference-gives = Gives
reference-events = Events
reference-event = Event
reference-when = When
reference-menus = Menus
reference-menu = Menu
reference-settings = Settings
reference-setting = Setting
reference-default = Default
reference-field = Field
reference-hook = Hook
reference-known-inside = Known inside
reference-is-generated = Made by `fronde doc --reference`. To change it, edit the pack's `##` comments.
reference-title = The words of { $pack }
reference-type-and-set = Its definitions have the type { $ty }, and { $set } is the set of them.
reference-type-alone = Its definitions have the type { $ty }.
reference-applied-type = They take parameters: with its arguments, one has the type { $ty }.
reference-made-type = Each one made in play has the type { $ty }, and { $set } holds all that ever were.
reference-parent-and-field = They stand inside their { $parent }, which lists them as its { $field }.
reference-parent = They stand inside their { $parent }.
reference-one-at-a-time = One is played at a time, and { $name } stands for it.
reference-required = required
reference-given = given
reference-always-in-force = Always in force.
reference-in-force-when = In force when { $condition }.
reference-players = They are the players, of whom { $seats } play.
reference-range-of-players = They are the players, of whom { $least } to { $most } play.
sheet-is-written-as-csv = `{ $path }` should end in `.csv` or `.tsv`: a spreadsheet can then save it as a workbook
sheet-is-in-use = the game reads `{ $path }`, so it is not written over: name another file
sheet-was-written = Wrote { $count } { $count ->
    [one] row
   *[other] rows
} to { $path }.
sheet-kind-is-unknown = there is no kind `{ $name }`: this game has { $kinds }
campaign-goes-round = The campaign is stopped after { $count } levels.
