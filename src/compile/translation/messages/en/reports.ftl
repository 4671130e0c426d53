### The reports of tests, simulations and comparisons.

## Why a test fails

test-does-not-hold = this does not hold
test-fails-with-one-value = `{ $claim }` fails: `{ $code }` is { $value }
test-fails-with-two-values = `{ $claim }` fails: `{ $code }` is { $value }, and `{ $other_code }` is { $other_value }
test-value-is = is { $value }
test-nobody-is-asked = nobody is being asked anything
test-lone-option-is-taken = a choice with only one option is made without asking
test-not-offered = this is not offered at "{ $prompt }"
test-fits-several-options = this fits several options at "{ $prompt }"
test-write-an-option = write { $options }
test-other-options = others
test-needs-start = this asks a player, so the test must begin it with `start`
test-roll-out-of-range = a roll goes from 0 to 99, and this is { $value }
test-too-many-orders = a side gives { $most } orders a turn at most
test-order-not-in-level = this level does not have that order: see its `only_in`
test-side-not-in-game = this side is not in the game: a chapter has two sides
test-too-few-made = { $count ->
        [one] { $count } of these has entered play
       *[other] { $count } of these have entered play
    }
test-needs-a-level = this needs a level to play the turn in, and there is none
test-words-in-what-is-started = what a test starts cannot itself use the words of tests

## A game as a test

test-of-a-game = a game played with seed { $seed }
test-starts-afresh = a test starts a level afresh, and this game went on from a saved state or from another level
test-cannot-set-a-field = a test cannot change the field `{ $name }`, as this game did: write that value in the rules

## `fronde test`. In a header, `{"\u0009"}` parts the cells.

report-ok = ok
report-failed = FAILED
tests-summary = { $passed } passed, { $failed } failed
tests-none-has-the-title = no test has `{ $filter }` in its title
tests-left-out = { $count ->
        [one] Left out: { $count } test naming what a mod has removed or replaced.
       *[other] Left out: { $count } tests naming what a mod has removed or replaced.
    }
tests-kept-from-running = { $count ->
        [one] Some tests could not run, because of { $count } error.
       *[other] Some tests could not run, because of { $count } errors.
    }
coverage-file-is-a-pack = `{ $path }` is a pack, not a file for the coverage: put it before --coverage
coverage-has-no-lines = `{ $path }` is empty: there is no line of rules to count.
coverage-has-copies = { $path } names copies, in { $folder }, of { $count } { $count ->
        [one] file
       *[other] files
    } from a bundled pack or a zip.
coverage-header = File{"\u0009"}Lines run{"\u0009"}Not run
coverage-share = { $run } of { $all }
coverage-total = All

## Figures

figure-with-decimals = { $whole }.{ $fraction }
figure-with-interval = { $figure } ({ $low } to { $high })

## Running a simulation

sim-progress = { $done } of { $all } games, { $time } left
sim-played = { $count ->
        [one] Played { $count } game in { $seconds } s.
       *[other] Played { $count } games in { $seconds } s.
    }
sim-saved = Saved { $path }
sim-not-saved = The game with seed { $seed } is not saved: { $cause }
sim-no-gate = this pack states no gate: add `[[gates]]` to its pack.toml
sim-gate-reaches-nothing = a gate must reach `{ $group }`, but what is counted is { $groups }
sim-bad-sweep = write it as name=low..high, name=low..high:step or name=a,b,c, with { $most } values at most
sim-bad-shard = write it as 1/4 to 4/4
shard-cannot-be-merged = `{ $path }` cannot be merged: { $cause }
shard-is-no-shard = it is not the JSON of `fronde sim --shard` ({ $cause })
shard-of-other-flags = it comes from other flags than the first
shard-of-other-content = it comes from other content or other flags than the first
shard-is-there-twice = it holds a shard that another file has too
shards-are-lacking = { $count ->
        [one] only { $count } of the { $all } shards is here
       *[other] only { $count } of the { $all } shards are here
    }
shards-are-none = there is nothing to merge

## Gates

gate-wins = { $player } wins { $least }% to { $most }%
gate-may-win = { $player } may win { $least }% to { $most }%
gate-lazy-bot-loses = { $bot } loses as { $player }
gate-lazy-bot-won = won most of { $games } games: { $ways }
gate-doing-nothing = doing nothing
gate-everyone-wins = each player can win
gate-no-win = { $count ->
        [one] no win in { $count } game: { $players }
       *[other] no win in { $count } games: { $players }
    }
gate-three-stars = each player can earn three stars
gate-never-three-stars = never did: { $players }
gate-all-are-reached = all { $group } are reached
gate-not-seen = not seen: { $names }
gate-best-exploit = the best, for { $side }, wins { $wins } of { $games }
gate-no-exploit = no strategy found wins over { $most }%
gate-seldom-given = too seldom given: { $names }
gate-worth-giving = each order is given in { $share }% of the games of some level
gate-every-objective-wins = each objective wins a game
gate-is-played-out = the games were played to the last

## The balance report

report-language = en
balance-of = Balance of { $packs }
gate-names-unknown-bot = this gate cannot be judged, since there is no bot called `{ $name }`
balance-players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
balance-run = { $count ->
        [one] { $game }: { $count } game from seed { $seed }
       *[other] { $game }: { $count } games from seed { $seed }
    }
balance-shard = { $count ->
        [one] { $game }: { $count } game from seed { $seed }, one shard of { $shards }
       *[other] { $game }: { $count } games from seed { $seed }, one shard of { $shards }
    }
balance-playtest = { $count ->
        [one] { $game }: { $count } game, { $seats }
       *[other] { $game }: { $count } games, { $seats }
    }
balance-against = { $one } against { $other }
balance-person = person
balance-unknown-seat = unknown
balance-wins = Wins
balance-wins-header = Player{"\u0009"}Bot{"\u0009"}Wins{"\u0009"}Rate (95% interval)
balance-wins-of-people-header = Player{"\u0009"}Played by{"\u0009"}Wins{"\u0009"}Rate (95% interval)
balance-stars-header = 1 / 2 / 3 stars
balance-length = Length
balance-length-header = Fewest turns{"\u0009"}Median{"\u0009"}Most{"\u0009"}Choices a game
balance-orders = Orders
balance-orders-header = Order{"\u0009"}Given{"\u0009"}Done{"\u0009"}Dropped{"\u0009"}Refused{"\u0009"}Ignored{"\u0009"}Fallen{"\u0009"}Games
balance-on-offer = Orders on offer at the start of a turn
balance-on-offer-header = Side{"\u0009"}Fewest{"\u0009"}Median{"\u0009"}Most
balance-comebacks = After a bad start: each side's worst quarter of games, as turn 3 begins
balance-comebacks-header = Side{"\u0009"}Games{"\u0009"}Won
balance-tally-header = Name{"\u0009"}Games{"\u0009"}Share
balance-unseen = { $count ->
        [one] Not seen in { $count } game
       *[other] Not seen in { $count } games
    }
balance-unseen-header = Place{"\u0009"}Line
balance-faults = { $count ->
        [one] Faults, in { $count } game
       *[other] Faults, in { $count } games
    }
balance-faults-header = Seed{"\u0009"}Fault
balance-gates = Gates
balance-gates-header = Verdict{"\u0009"}Gate{"\u0009"}Found
balance-sweep = Sweep of { $setting }
balance-sweep-table = { $count ->
        [one] Wins in { $count } game for each value, with 95% intervals
       *[other] Wins in { $count } games for each value, with 95% intervals
    }
balance-median-turns = Median turns
plot-win-rates = Win rates, with 95% intervals
plot-sweep = Win rate in %, with 95% intervals
plot-orders = Times each order was given
plot-gauges = Over the turns
plot-gauges-explained = Each line is the median of the games still being played. Its band holds eight games in ten.
plot-turn = turn

## Games that playtesters have sent back

returned-file-skipped = Skipped { $file }: { $cause }
returned-game-skipped = Skipped game { $game } of { $file }: { $cause }
returned-nothing = these files hold no game of this pack that can be read, and no remark
returned-none-finished = No game here was played to its end, so there is no balance to report.
returned-remarks = Remarks
returned-remarks-header = File{"\u0009"}Game{"\u0009"}Level{"\u0009"}Player{"\u0009"}Turn{"\u0009"}Remark
returned-unfinished = Left unfinished, and not counted
returned-unfinished-header = File{"\u0009"}Game{"\u0009"}Level{"\u0009"}Played by{"\u0009"}Turn
returned-skipped = Skipped
returned-skipped-header = File{"\u0009"}Game{"\u0009"}Reason

## `fronde diff`

diff-nothing-changed = No definition has changed.
diff-definitions = Definitions
diff-added = added { $name }
diff-removed = removed { $name }
diff-changed = changed { $name }
diff-markdown-added = { $name } added
diff-markdown-removed = { $name } removed
diff-markdown-changed = { $name } changed
diff-win-rates = { $count ->
        [one] Win rates, on the same seed
       *[other] Win rates, on the same { $count } seeds
    }
diff-win-rates-header = Level{"\u0009"}Player{"\u0009"}Old{"\u0009"}New{"\u0009"}Shift (95% interval){"\u0009"}Beyond chance
diff-saves = Saves
diff-save-plays-as-before = { $file }: plays as before
diff-save-diverges = { $file }: { $cause }

## What `base` measures in every chapter

measure-heat = Heat
measure-legitimacy = Legitimacy
measure-opinion = Opinion
measure-money = Money
measure-districts = Districts
measure-units = Units
measure-news = News
measure-answers = Answers
measure-objectives = Objectives
balance-campaign = { $game }: reached in { $count } of { $all } campaigns from { $first }, from seed { $seed }
duel-takes-two = a duel takes two bots, as in `--duel expert,search`
duel-score = { $one } scores { $score } against { $other }, in { $count } games
duel-stronger = { $bot } is the stronger.
duel-even = They are about even: the score is between 40% and 60%.
duel-unsure = That is too few games to be sure: raise --games.
duel-header = Level{"\u0009"}Games{"\u0009"}Score (95% interval)
profile-title = Your own lines take { $share } of the work, with all that they call
profile-header = Share{"\u0009"}Place{"\u0009"}Line
gate-level-is-reached = The campaign reaches this level
