close = Close
cancel = Cancel
ok = OK
open = Open
create = Create
replace = Replace
download = Download
copy = Copy
copied = Copied.
language = Language of the Studio
starting = Starting…
running = Working…
needs-a-host = The Studio cannot run from a file. Put its folder on a web host, or run “cargo xtask studio”.
crash = The engine broke down, and has been started again. Your files are safe. The cause: { $cause }
failed = That did not work: { $cause }
mend-first = Mend this first: { $error }
changed-meanwhile = The files changed meanwhile, so nothing was done. Try again.

## The first screen

lead = Write a strategy game, play it as you write, and send it to anyone. All of it stays in this browser.
start = Start
new-chapter = New chapter
new-chapter-help = A small town, with a guide beside it. Start here.
new-chapter-name = River town
new-mod = New mod
new-mod-help = Change a bundled game without touching its files.
new-mod-name = My mod
new-copy = Copy a bundled pack
new-copy-help = All of its files become yours to change.
new-copy-name = My copy
open-file = Open a file
open-file-help = A zip, an exported game or a .fronde file. You can also drop it here.
open-folder = Open a folder
open-folder-help = Work on a pack on your computer, where it is.
project-name = Name
bundled-pack = Bundled pack
written-in = Written in
your-projects = Your projects
no-project = None yet.
no-storage = This browser keeps nothing for the Studio. You can still work, and download your project as a zip.
storage-help = A browser may clear what it keeps; Safari does after seven days without a visit. Download a zip of what you care about.
changed = Changed { $time }.
remove-project = Delete
remove-question = “{ $name }” and all its earlier versions will be gone from this browser for good.
project-gone = This browser does not have that project.
cannot-open = “{ $name }” cannot be opened: { $cause }
several-opened = Each of these packs is now a project of its own: { $names }.
licences = Licences of the libraries in this page

## Keeping work

projects = Projects
project = Project
more = More
kept = Kept in this browser.
kept-in-folder = Kept in the folder “{ $name }”.
never-downloaded = Never downloaded.
downloaded = Downloaded { $time }.
changed-since-download = Changed since it was downloaded, { $time }.
download-zip = Download a zip
unstored = This browser is not keeping your changes. Download them before you leave.
taken = This project is now open in another tab.
take-back = Work here instead
versions = Earlier versions
versions-help = Pick one to go back to it. What you have now is kept as a version too.
no-version = There is none yet. One is kept when you start to edit, then every five minutes.
restored = The project is back as it was on { $time }.
version-editing = Before some editing
version-removal = Before a file was deleted or renamed
version-replacement = Before files were rewritten
version-restoring = Before going back to another version
version-folder = Before a change made in the folder
version-other-tab = From a tab that no longer had the project
folder-keep = Keep in a folder
folder-leave = Stop using the folder
folder-allow = Allow
folder-not-allowed = Your changes are kept here, but not in the folder “{ $name }” until you allow it.
folder-fault = Your changes are kept here, but not in the folder “{ $name }”.
folder-clash = Changed both here and in the folder: { $paths }. You now see the folder's, and yours is under “Earlier versions”.
folder-is-no-pack = that folder has no pack.toml.
folder-not-empty = that folder is not empty.
folder-too-large = that folder holds too much to be a pack.

## Sending

export = Export the game
export-help = One file that plays in any browser, with no network and nothing to install.
export-title = Title, if not the chapter's name
export-form = Form
export-html = A page, to send or host
export-zip = A zip for itch.io
export-opens = Let the Studio open it as a project
export-designer = Keep the designer's tools, which show secrets
exported = “{ $name }” is among your downloads.
share = Share as a link
link-help = The link holds the whole project as it is now. Whoever opens it gets a copy of their own.
link-is-local = This Studio runs on your own computer, so the link works only for someone who runs one too.
link-too-long = This project is too large for a link. Download a zip, and send that.
link-title = A shared pack
link-question =
    This link holds “{ $name }”, in { $count } { $count ->
        [one] file
       *[other] files
    }. Open it as a new project? None of yours will change.
link-damaged = This link is damaged, or was cut short on its way. Ask for a zip instead.

## Files

files = Files
new-file = New file
add-picture = Add a picture or a sheet
other-packs = Other packs
other-packs-help = The bundled packs that this one builds on. You can read them, and change them by a patch.
file-name = Name of the file
file-menu = Rename or delete { $path }
rename-file = Rename the file
remove-file = Delete the file
file-removed = “{ $path }” is deleted. “Earlier versions”, under “More”, still has it.
unfit-name = “{ $path }” cannot be this file's name. Use letters, digits and hyphens, and keep its ending.
name-taken = There is a “{ $path }” already.
replace-question = There is a “{ $path }” already. The old one will stay under “Earlier versions”.
unknown-file = “{ $path }” is not a picture (SVG, PNG, JPEG or WebP), a sheet (CSV, TSV, XLSX or ODS), rules or a translation. To open a zip or a game, go to “Projects”.
picture-too-large = “{ $path }” is over 2 MiB. Make it smaller, or save it as JPEG or WebP.
project-too-large = A project may have 64 MiB at most.
picture-help = To use it, put this line in a unit, a district or any other definition:
grid-help = One row for each definition, under a header that has “id”. A line of rules reads it, such as: sheet unit "{ $path }"
grid-note = This column has no heading, so the game takes it for notes and ignores it.
workbook-help = Edit this workbook in a spreadsheet, then add it again. A line of rules reads it, such as: sheet unit "{ $path }"
rows-before = Earlier rows
rows-after = Later rows
cannot-show = The Studio cannot show this file. It stays in the project.
translate = Translate
language-code = Code of the language
translate-help = Such as fr, de or pt-BR. If the translation exists, it keeps your work and gains what is new.
translated = { $path }: { $translated } translated, { $missing } missing (???), { $review } to review.

## The editor

editor = Editor
read-only = another pack's: read only
back = Back
definition = Definition
rename = Rename
tidy = Tidy
tidy-already = This file is tidy already.
new-name = New name
rename-help = It changes wherever the project uses it.
no-definition = First put the cursor in a name that a pack defines.
not-this-project = That would change “{ $file }”, which is another project's.
problems = Problems
checking = Checking…
no-problem = No problems
problem-count =
    { $errors } { $errors ->
        [one] error
       *[other] errors
    }, { $warnings } { $warnings ->
        [one] warning
       *[other] warnings
    }
use-translate = To bring a translation up to date in the Studio, click “More”, then “Translate”.
explain = Explain
change-to = Change to “{ $text }”
editor-Find = Find
editor-Replace = Replace
editor-next = next
editor-previous = previous
editor-all = all
editor-match-case = match case
editor-regexp = pattern
editor-by-word = whole word
editor-replace = replace
editor-replace-all = replace all
editor-close = close
editor-Completions = Completions
editor-Diagnostics = Problems
editor-No-diagnostics = No problems
editor-Go-to-line = Go to line
editor-go = go

## The panes

panes = The game and its tools
widen = Widen
narrow = Back to the editor
outdated = The files have changed since.
game = Game
no-game-yet = There is no game to play yet.
tests = Tests
run-tests = Run the tests
test-count = { $passed } passed, { $failed } failed
test-passed = Passed
test-failed = Failed
no-test = This project has no test.
balance = Balance
balance-mode = What to try
mode-games = The rules as they are
mode-probe = What matters, and how it breaks
mode-tune = Find a fair value
mode-sweep = Values of a setting
mode-gates = The gates in pack.toml
balance-level = Level
balance-players = Players
balance-bot = Bots
mode-campaign = The campaign, level after level
bot-strategy = “{ $name }” against Greedy
bot-random = Random
bot-greedy = Greedy
bot-search = Searching (slow)
bot-expert = Expert (slow)
balance-games = Games
balance-seed = First seed
balance-setting = Setting
any-number = Any number that matters
balance-from = From
balance-to = To
balance-step = Step
run-simulation = Let them play
stop = Stop
stopped = Stopped.
time-left = About { $minutes } min left.
played =
    { $cores ->
        [one] Played in { $seconds } s.
       *[other] Played in { $seconds } s, on { $cores } cores.
    }
rulebook = Rulebook
rulebook-language = Language of the rulebook
refresh = Write it again
guide = Guide
guide-is-for = This guide is for a project made with “New chapter”.
guide-previous = Previous
guide-next = Next
manual = Manual
manual-choice = Page of the manual
manual-in-english = This page is only in English.
manual-title-in-english = { $title } (in English)
manual-studio = The Studio
manual-language = The language
manual-base = The words of base
manual-rules = The rules
manual-diagnostics = Errors and warnings
manual-mods = Mods
manual-page = What the page shows
manual-balance = Bots and balance
manual-languages = Languages
manual-sharing = Sending a game
