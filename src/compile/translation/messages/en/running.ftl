### What goes wrong as a game is started, played, saved or served.

## Faults, as content runs

fault-went-wrong-here = it went wrong here
fault-reached-from-here = reached from here
fault-overflow = this number is beyond ±{ $most }
fault-division-by-zero = this divides by zero
fault-still-running = this is still running after { $steps } steps
fault-out-of-budget = the rules need more than { $steps } steps for one decision, and ran out here
fault-changes-the-game = this changes the game where only a value was asked for
fault-nothing-to-compare = nothing matches, so there is no least or greatest: end this with `else …`
fault-nothing-to-choose = there is nothing to choose from: use `choose … {"{"} {"}"} else {"{"} {"}"}`
fault-none-to-play = this game has none of these to play
fault-presence-is-circular = whether this is in the game depends on itself
fault-presences-are-circular = which of these are present depends on itself
fault-calls-too-deep = this is more than { $most } calls deep
fault-argument-out-of-range = `{ $name }` must be in { $bounds }, and this is { $value }
fault-too-many-options = a choice has { $most } options at most
fault-name-in-a-text = a name in this text cannot be worked out
fault-die-sides = a die cannot have { $count } sides
fault-loaded-die = { $count ->
        [one] the next loaded die shows { $face }, but this one has { $count } side
       *[other] the next loaded die shows { $face }, but this one has { $count } sides
    }
fault-too-many-made = a game can make { $most } of { $name } at most
fault-values-too-large = the values that the rules are working on may take { $most } MiB at most
fault-state-too-large = the state of a game, with its made things, sets and texts, may take { $most } MiB at most
fault-too-much-state = this takes the game past { $most } pieces of state
fault-text-too-long = a text has { $most } MiB at most, with the texts and names inside it
fault-cannot-hide = so many things have been made that this cannot hide the one that it names
fault-asks-an-absent-player = this asks a player who is not in the game
fault-only-for-tests = this is for tests only
fault-absent-winner = the flow ends with a winner who is not in the game
fault-absent-side-wins = this side has won, but it is not in the game: a chapter has two sides
fault-story-too-long = the story of this game is past { $most } MiB
fault-turn-cannot-ask = a turn cannot stop here to ask anything
fault-too-many-combinations = this order can be filled in more than { $most } ways: give it fewer parameters
fault-endless-game = the game is not over after { $most } choices
fault-translation-too-long = a translated text has { $most } MiB at most
fault-too-much-text = Fronde shows { $most } MiB of text at one time at most
fault-page-cannot-ask = this only shows things: it cannot ask
fault-page-too-full = a page shows { $most } things at most
fault-needs-a-card = this needs a card or a place shown before it
fault-needs-a-place = this needs a place shown before it

## Starting a game

setup-nothing-to-play = `{ $pack }` has no level and no flow, so there is nothing to play
setup-no-levels = this game has no levels
setup-unknown-level = there is no level `{ $level }`: choose { $levels }
setup-player-count = this game is for { $allowed } players, not { $asked }
setup-unknown-setting = there is no setting `{ $name }`
setup-misspelt-field = nothing called `{ $owner }` has a field `{ $name }`. Did you mean `{ $near }`?
setup-unknown-field = nothing called `{ $owner }` has a field `{ $name }`
setup-misspelt-setting = there is no setting `{ $name }`. Did you mean `{ $near }`?
setup-wrong-value = `{ $name }` takes { $wanted }, not `{ $value }`
setup-a-whole-number = a whole number
setup-at-least = a whole number of at least { $least }
setup-between = a whole number from { $least } to { $most }
setup-a-percentage = a percentage such as 35%
setup-true-or-false = true or false
setup-only-in-a-file = a value that only a `set` in a file can give
bot-unknown = the bots are random, idle, repeat, greedy, search and expert; search:N and expert:N take 1 to { $most } tries
bot-is-misspelt = there is no bot or strategy called `{ $name }`. Did you mean `{ $near }`?
bot-count = --bots takes one name, or one for each of the { $players } players

## Playing

game-unknown-player = nobody is called `{ $id }`: choose { $players }
game-no-such-seat = there is no player { $player }: the { $players } players are numbered from 0
game-no-option-once-over = there is no option { $option }: the game is over
game-no-such-option = there is no option { $option }: the { $options } options are numbered from 0
game-nothing-to-inspect = there is no plain `var` or formula `{ $name }`
game-counts-no-turns = this game does not count turns
game-no-such-turn = there is no turn { $turn }: this game has turns { $first } to { $last }
game-cannot-go-back = this game can go back to between { $first } and { $last } choices, not { $asked }
game-turn-not-played = turn { $turn } has not been played
game-has-no-plans = this game has no plans
game-no-order-to-keep = the plan has no order { $rank } to keep
game-orders-cannot-be-given = the orders cannot be given that way
game-choice-must-be-made = this choice must be made
game-view-of-another = this view follows another game: make a new one

## Stored files. `$original` is the wording of the library that reads JSON.

stored-json-is-cut-short = { $original }
stored-json-is-malformed = { $original } at line { $line } column { $column }
stored-json-has-wrong-data-at = { $original } at line { $line } column { $column }
stored-json-has-wrong-data = { $original }
save-too-large = a save has { $most } MiB at most
save-too-large-to-read = a save has { $most } MiB at most, and { $values } values
save-game-too-long = this game is too long to save: { $cause }
save-is-no-save = this is not a Fronde save
save-is-too-new = this save has format { $format }, and this Fronde reads up to { $known }: use a newer one
save-is-damaged = this save is damaged: { $cause }
save-format-is-no-number = `fronde_save` is not the number of a format
save-history-has-no-opening = its history has no opening
save-was-changed = it has been changed since it was written
save-has-no-opening = this save has no opening
save-pack-not-loaded = this is a game of `{ $pack }`, which is not loaded
save-no-longer-fits = this save no longer fits its pack: { $cause }
save-plan-not-offered = No longer offered: `{ $option }`.
save-state-not-kept = Could not be kept whole: { $key } = { $value }
save-choice-not-offered = the rules have changed too much: { $choice } is no longer offered; open it with the packs as they were
save-makes-other-things = the rules have changed too much: they now make other things than this save has
replay-the-opening = the opening
replay-choice = choice { $rank } (`{ $option }` by { $player })
replay-choice-of-turn = turn { $turn }, choice { $rank } (`{ $option }` by { $player })
replay-phase = phase `{ $phase }`
replay-phase-of-turn = turn { $turn }, phase `{ $phase }`
replay-not-offered = the replay diverges at { $place }: that is no longer offered
replay-changes-otherwise = the replay diverges at { $place }: `{ $key }` became { $then }, and now becomes { $now }
replay-no-longer-changes = the replay diverges at { $place }: `{ $key }` became { $then }, and now does not
replay-now-changes = the replay diverges at { $place }: `{ $key }` did not change, and now becomes { $now }
progress-is-damaged = { $place }: your progress cannot be read: { $cause }. Mend it, or move it away to start afresh.
progress-is-unreadable = { $place }: { $cause }. Mend it, or move it away to start afresh.
progress-is-too-new = { $place } has format { $format }, and this Fronde reads up to { $known }: use a newer one
progress-has-no-folder = there is no folder to keep your stars in: name one in FRONDE_HOME
progress-is-unwritten = your stars cannot be written to `{ $path }`: { $cause }
playtest-too-large = a playtest has { $most } MiB at most
playtest-is-damaged = this file is damaged, or is no playtest: { $cause }
playtest-is-too-new = this playtest has format { $format }, and this Fronde reads up to { $known }: use a newer one

## Questions to `why` that have no answer

subject-is-ambiguous = `{ $name }` could be `{ $one }` or `{ $other }`: say which
subject-is-misspelt = nothing is called `{ $name }`. Did you mean `{ $near }`?
subject-is-unknown = nothing is called `{ $name }`. Ask about { $number }.
subject-is-unknown-in-a-chapter = nothing is called `{ $name }`. Ask about { $number }, an order, an answer, news or an objective.
subject-a-number = a number
subject-a-number-such-as = a number, such as { $examples }
subject-argument-out-of-range = the `{ $name }` of `{ $of }` must be in { $bounds }, and this is { $value }
subject-argument-count = { $count ->
        [one] `{ $of }` is asked with { $count } value ({ $types }), not { $given }
       *[other] `{ $of }` is asked with { $count } values ({ $types }), not { $given }
    }
subject-unknown-argument = there is no { $wanted } called `{ $name }`
subject-misspelt-argument = there is no { $wanted } called `{ $name }`. Did you mean `{ $near }`?
subject-no-such-phase = a turn has no phase { $phase }
subject-game-too-long = a game of more than { $changes } changes, or { $most } MiB of causes, is not explained
bot-or-strategy-unknown = { $bots }; this game's strategies are { $names }, each alone or followed by `+` and a bot
strategy-is-absent = the strategy `{ $name }` is not in this level
strategy-of-other-side = the strategy `{ $name }` cannot play `{ $side }`: name a bot for each side, as in `random,{ $name }` or `{ $name },random`
strategy-cannot-ask = a strategy cannot ask a player to choose
strategy-has-a-bots-name = `{ $name }` cannot be asked for as a bot: its name is too long, or is that of one of Fronde's
earlier-test-fails = the test that it comes after fails: “{ $title }”
