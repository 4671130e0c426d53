### The help of the commands.

## The frame

help-heading-usage = Usage:
help-heading-write = Commands to write a game:
help-heading-play = Commands to play it:
help-heading-balance = Commands to balance it:
help-heading-share = Commands to share it:
help-heading-connect = Commands for other programs:
help-heading-other = Commands to look further:
help-heading-arguments = Arguments:
help-heading-options = Options:
help-default-value = {"["}default: { $value }]
help-possible-values = {"["}possible values: { $values }]
help-epilogue =
    A PACK is a folder with a pack.toml, a zip of one, a lone .fronde file, or the name of a bundled or installed pack.
    To begin:  fronde play   or   fronde new my-chapter

## The words that stand for values: `help-word-WORD`

help-word-bot = BOT
help-word-bots = BOTS
help-word-choices = CHOICES
help-word-code = CODE
help-word-command = COMMAND
help-word-file = FILE
help-word-folder = FOLDER
help-word-format = FORMAT
help-word-level = LEVEL
help-word-name = NAME
help-word-new = NEW
help-word-old = OLD
help-word-pack = PACK
help-word-path = PATH
help-word-player = PLAYER
help-word-port = PORT
help-word-shell = SHELL
help-word-step = STEP
help-word-subject = SUBJECT
help-word-text = TEXT
help-word-time = TIME
help-word-title = TITLE
help-word-value = VALUE

## Arguments that several commands have: `help-of-any-ARGUMENT`

help-of-any-help = Print help
help-of-any-lang = The language of messages, such as fr [default: FRONDE_LANG, or in a terminal the system's]
help-of-any-game-lang = The language of the game and of messages, such as fr [default: FRONDE_LANG, the system's, or the pack's own]
help-of-any-pack = A folder, a .fronde file or a bundled pack [default: this folder, or the pack that a save names]
help-of-any-paths = Packs, or folders that hold packs
help-of-any-file = The save
help-of-any-mods = Add a mod; may be given several times
help-of-any-preferred = Add a mod that wins its conflicts with the others; of several, the last wins
help-of-any-format = How to write the result
help-of-any-level = The level to play [default: the first]
help-of-any-players = How many play [default: the fewest]
help-of-any-settings = Change a setting or a field, such as unrest_calm=2,typesetter.money=3; may be given several times
help-of-any-seed = The same seed and the same choices give the same game [default: 0, or for play and serve a new one]
help-of-any-bots = For each player, or for all: random, idle, repeat, greedy, search, expert, search:N, expert:N or a strategy [default: random]
help-of-any-save = Keep the game in this file
help-of-any-load = Go on with a saved game
help-of-any-games = How many games to play, on consecutive seeds [default: 200]
help-of-any-threads = The result is the same for any number [default: all cores]
help-of-any-budget = Stop after this long, such as 10m, and report what has been found; Ctrl+C does the same
help-of-any-shard = Play only this share of the games, such as 2/8; use with --format json
help-of-any-merge = Play nothing, and report on these JSON results of all the shards
help-of-any-html = Also write a report with plots

## Each command, `help-of-COMMAND`, then its own arguments, `help-of-COMMAND-ARGUMENT`

help-of-fronde = Write, check and play turn-based strategy games
help-of-fronde-version = Print version

help-of-help = Print this message or the help of the given subcommand(s)

help-of-new = Make a small chapter, or a mod, to start from
help-of-new-folder = The folder to make
help-of-new-mod-of = Make a mod of this pack
help-of-new-lang = The language to write it in [default: that of messages] [possible values: en, fr]

help-of-check = Find the mistakes in content, without playing it
help-of-check-deny-warnings = Fail on warnings too
help-of-check-phrases = Also warn wherever the rulebook lacks a phrase
help-of-check-baseline = Leave out the warnings listed in this file, and fail on any other
help-of-check-write-baseline = List today's warnings in this file

help-of-fmt = Put files in the one style
help-of-fmt-paths = Files, packs, or folders that hold them
help-of-fmt-check = Write nothing: list the files that would change, and fail if there are any

help-of-test = Run the tests written in content
help-of-test-filter = Run only the tests whose title has this text
help-of-test-junit = Also write the results as JUnit XML
help-of-test-coverage = Count the lines of content that the tests run, and write them as lcov

help-of-run = Let bots play a whole game, and tell it
help-of-run-stop-after = Stop after this many more choices, to save a game in the middle

help-of-play = Play against a bot, or with others at one keyboard; with no pack, play the campaign
help-of-play-bots = For each player, or for all: easy, normal, hard, another bot or a strategy [default: the level's opponent, or search]
help-of-play-people = Who people play, such as `revolution`, or `revolution,law` for two at one keyboard

help-of-sim = Let bots play many games, and report on balance
help-of-sim-gates = Run each gate in pack.toml with its own level, bots and games
help-of-sim-quick = Play a quarter of each gate's games, and fail only what is surely wrong
help-of-sim-duel = Tell which of two bots is the stronger, such as expert,search
help-of-sim-profile = Tell which of your own lines take the most time
help-of-sim-sweep = Play each value of a setting or a field, such as unrest_calm=0,1,3 or demand_chance=10%..50%:10
help-of-sim-from = Play nothing, and report on the games and remarks that playtesters have sent back in these files
help-of-sim-saves = Write a won game for each player in this folder; faulty games go there too, or else in the present one

help-of-probe = Find what each choice is worth, and how a level can be won by rote
help-of-probe-bots = For each player, or for all [default: search, or in a whole game greedy]
help-of-probe-games = How many games to study, and to confirm each strategy on [default: 40]
help-of-probe-strategies = Write each side's best strategy in this new .fronde file

help-of-tune = Find the smallest change to some numbers that makes a level fair
help-of-tune-vary = A setting or a field and its values, such as typesetter.money=1..4 or unrest_calm=0,1,3 [default: the numbers that matter most]
help-of-tune-target = A win rate, such as revolution=50% or law=40%..60% [default: the gates', or an equal share]
help-of-tune-write = Put the values into the source or the sheet, if they meet the target
help-of-tune-games = How many games judge one set of values, and how many confirm it [default: 200]
help-of-tune-seed = The first seed, which should not be that of the gates [default: 1000000]
help-of-tune-html = Also write the report as a page
help-of-tune-bots = For each player, or for all [default: the gates', or search, or in a whole game greedy]

help-of-diff = Show what a change to a pack does to play
help-of-diff-old = The pack before the change
help-of-diff-new = The pack after it
help-of-diff-saves = Replay these saves under the new rules

help-of-replay = Play a save again, and say where it comes out differently

help-of-why = Explain a number, an order or news in a saved game
help-of-why-subject = A number (heat, DISTRICT.unrest), an order (ORDER, "ORDER(DISTRICT)"), an answer, news or an objective
help-of-why-turn = The turn to ask about; a number is as that turn left it [default: the latest]
help-of-why-viewer = Tell only what this player knows

help-of-serve = Play in a browser, and see the game again as you edit its rules
help-of-serve-port = The port on this machine; 0 takes any that is free
help-of-serve-people = Who people play [default: the first player]
help-of-serve-bots = The bot that plays the others [default: the level's opponent, or search]
help-of-serve-saves = Where the page saves and loads games
help-of-serve-from = Offer the games and remarks of these files, which playtesters have sent back

help-of-export = Write a game as one file, which anyone can play in a browser
help-of-export-packs = A folder, a .fronde file or a bundled pack; several make a campaign, in this order
help-of-export-out = The file to write: NAME.html, or NAME.zip for itch.io
help-of-export-title = What the title screen calls it [default: the name of the chapter]
help-of-export-designer = Keep the designer's tools: every view, source lines, warnings and "Export as a test"
help-of-export-closed = Do not let the Studio open the file as a project
help-of-export-lang = The language to start in, and of messages, such as fr [default: FRONDE_LANG, or the player's own]

help-of-pack = Check a pack, and write it as a zip to send
help-of-pack-pack = A folder, or a bundled pack
help-of-pack-out = The zip to write

help-of-install = Put a pack in your library, where games and mods find it by its name
help-of-install-file = A pack's zip, or its folder. It takes the place of an installed pack of the same name
help-of-install-list = List the installed packs
help-of-install-remove = Take a pack out of the library

help-of-doc = Write the rulebook of a pack and its mods
help-of-doc-out = The folder to write it in [default: rulebook, or for Markdown standard output]
help-of-doc-reference = Write a designer's reference instead, in Markdown: the pack's public names, with their ## comments

help-of-translate = Write or update the file in which a pack is translated
help-of-translate-pack = A pack's folder, or a .fronde file
help-of-translate-lang = The language to translate into, such as fr
help-of-translate-tools = Also list Fronde's errors and reports, and not only what players read

help-of-explain = Explain the code of an error or a warning, or list them all
help-of-explain-code = Such as `unknown-name`

help-of-lsp = Serve an editor, as a language server on standard input and output
help-of-lsp-lang = The language of messages, such as fr [default: FRONDE_LANG, or the editor's]

help-of-host = Play for another program, in JSON lines on standard input and output
help-of-host-lang = The language of messages, such as fr [default: FRONDE_LANG, or English]

help-of-completions = Print the script that makes a shell complete these commands
help-of-completions-shell = The shell to write it for

help-of-ir = Show what content compiles to
help-of-ir-name = Show only this definition, formula or effect, from any pack in the game
help-of-sheet = Write the definitions of a kind as a spreadsheet
help-of-sheet-kind = Such as unit or district
help-of-sheet-out = A .csv file for Excel or LibreOffice [default: print the rows]
help-word-kind = KIND
help-of-any-campaign = Play on from level to level, each starting with what the last hands on
