### The sentences that open a balance report, and the reports of `probe` and `tune`.

## The opening

summary-stopped = It was stopped early. This is what it had found by then.
summary-faults = { $count ->
        [one] { $count } game went wrong: mend that first.
       *[other] { $count } games went wrong: mend that first.
    }
summary-lopsided = This is lopsided: { $rate } of the games go to one side ({ $player }). Tuning can find a number to change.
summary-fair = Between these bots, it is fair.
summary-unsure = { $player }: { $rate } of the wins. It takes more games to tell whether that is fair.
summary-random = Bots that play at random are no judge of balance: try a better one.
summary-way-to-win = “{ $objective }” wins { $count } of them.
summary-decided = The winner is usually ahead for good from turn { $turn } of { $last }.
summary-holes = It can be won by rote: { $holes }. Read how below, close the hole, and keep the strategy as a gate.
summary-hole = `{ $name }` ({ $player }) wins { $wins } games of { $games }
summary-no-hole = No strategy that was found is surely better than the bots. The best wins { $wins } of { $games }.
summary-dominant = { $player }: far fewer wins without { $names }. Make that dearer, or give it a rival.
summary-harmful = { $player }: more wins without { $names }, which misleads the bot.
summary-useless = { $player }: no use is found for { $names }. Make that cheaper or stronger.
summary-too-few-games = { $count ->
        [one] It takes more games to judge { $count } other choice.
       *[other] It takes more games to judge { $count } other choices.
    }
summary-never-given = Never given: { $names }.
summary-never-wins = No game is won by: { $names }.
summary-more = { $count } more
balance-more-lines = { $count ->
        [one] and { $count } more line, which the JSON lists
       *[other] and { $count } more lines, which the JSON lists
    }

## A probe

probe-shape = The shape of the games
probe-shape-header = Measure{"\u0009"}Figure
shape-decided = The winner is ahead for good, in half the games
shape-turn-of = by turn { $turn } of { $last }
shape-changes-of-lead = Changes of lead in a game
shape-comebacks = Games won from behind at the half
shape-stronger-bot = Points gained by a stronger bot, { $bot } ({ $player })
probe-objectives = Objectives
probe-objectives-header = Objective{"\u0009"}Met at the end{"\u0009"}Games that it wins
objective-never-met = never
objective-always-met = always
probe-worth = What matters: { $player }
probe-worth-header = Choice{"\u0009"}Offered{"\u0009"}Taken{"\u0009"}Without it (points){"\u0009"}Verdict
probe-setbacks = Not carried out: { $player }
probe-setbacks-header = Choice{"\u0009"}Why, and how often
worth-dominant = dominant
worth-matters = matters
worth-harmful = harmful
worth-too-few-games = too few games
worth-no-effect = no effect
worth-useless = useless
worth-never-offered = never offered
setback-refused = refused: { $count }
setback-ignored = ignored: { $count }
setback-target-gone = target gone: { $count }
setback-too-dear = too dear: { $count }
setback-conditions-unmet = no longer possible: { $count }
probe-exploit = { $player }: the best strategy found wins { $rate } of { $count } games from seed { $seed }. The side's bot wins { $usual }.
probe-file-exists = `{ $path }` exists already, and may hold your work: name another file
probe-has-no-strategy = there is no strategy to write: only a chapter has them
plot-denials = The largest shifts in a side's win rate when it is denied something, in points
plot-decided = Games by the turn from which the winner stayed ahead
bad-budget = write it as 90s, 10m or 2h

## Tuning

tune-do-this = Change { $changes }.
tune-change = `{ $name }` from { $before } to { $after }
tune-change-to = `{ $name }` to { $after }
tune-no-change-is-needed = The target is met as things are: nothing need change.
tune-nothing-will-do = Nothing in range meets the target: try a wider range, or another number.
tune-nothing-tried-will-do = None of the likeliest values in range meets the target: try another range, or another number.
tune-stopped = It was stopped before anything was confirmed.
tune-nearest = The nearest is to change { $changes }.
tune-nearest-is-no-change = No change came nearer than things as they are.
tune-results = Wins
tune-results-header = Player{"\u0009"}Bots{"\u0009"}Target{"\u0009"}Before{"\u0009"}After (95% interval){"\u0009"}Confirmed on
tune-games-from = { $count ->
        [one] { $count } fresh game from seed { $seed }
       *[other] { $count } fresh games from seed { $seed }
    }
tune-band = { $least } to { $most }
tune-ranking = The numbers that move the win rate most ({ $player })
tune-ranking-header = Number{"\u0009"}Now{"\u0009"}From{"\u0009"}To{"\u0009"}Shift (points)
tune-bad-target = write it as revolution=50% or revolution=40%..60%
tune-unknown-player = `{ $player }` does not play here: write { $players }
tune-has-no-players = this game has no players, so it has no win rate to tune
tune-varied-twice = `{ $name }` is varied twice: give all its values at once, as in 1..3,6
tune-too-many-values = these values make over { $most } combinations: vary fewer
tune-has-no-file-to-write-in = a bundled pack or a zip cannot be written in: add a mod of your own with --mod
tune-cannot-write-a-workbook = nothing was written, since Fronde does not change workbooks: put { $value } in cell { $cell } of `{ $path }`
tune-file-has-changed = it has changed since the games began, so nothing was written
tune-wrote = Wrote { $path }
tune-other-levels = Other levels may use these numbers too: run the gates.
