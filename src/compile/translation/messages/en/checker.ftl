### Mistakes in names, types and definitions.

## Types and other nouns

type-named = a { $name }
a-definition = a { $kind }
type-number = a number
type-percentage = a percentage
type-truth = true or false
type-text = a text
type-nothing = something that gives no value
type-none = `none`
type-maybe = { $value } or `none`
type-empty-set = an empty set
type-needs = a list of needs such as `[2 armed]`
type-set = a set of { $name }

## Values of the wrong type

set-cannot-hold = a set cannot hold { $found }
pile-cannot-hold = a pile cannot hold { $found }
tally-cannot-hold = a tally cannot hold { $found }
pile-outside-var = only a `var` can be a pile
pile-outside-var-hint = a pile can be read as a set: write `Set of …`
empty-range-type = this range is empty: write the smaller number first
text-never-none = a text is never `none`: use `Text`, and "" for no text
unknown-container = there is no `{ $other } of …`
unknown-container-hint = there are `Set of`, `Pile of` and `Tally of`
parameter-needs-type = `{ $name }` needs a type
parameter-needs-type-hint = say what it is, as in `{ $name }: Int`
parameter-named-twice = `{ $name }` is named twice
type-mismatch = { $wanted } is expected here, not { $found }
remedy-brackets = write `[{ $written }]`
remedy-pick = take one of them with `pick x in { $written } {"{"} … {"}"}`
remedy-percent-sign = write `{ $written }%`
remedy-times-percent = multiply it by `1%`
remedy-share = take that share of a number: `{ $written } of …`
remedy-compare-number = compare it: `{ $written } > 0`
remedy-compare-none = compare it: `{ $written } != none`
remedy-any = write `any(x in { $written })`
remedy-arguments = add its arguments in brackets, even if there are none: `{ $written }(…)`
remedy-not-in-play = `{ $written }` is the definition, not one that is in play
remedy-dot-type = write `{ $written }.type`
remedy-in-a-text = put it in a text: "{"{"}{ $written }{"}"}"
may-be-none = `{ $written }` may be `none`
may-be-none-hint = make sure of it first: `if let x = { $written } {"{"} … {"}"}`
number-outside-range = { $number } is outside { $bounds }
number-outside-range-hint = it will count as { $number }

## Names

label-again-here = again here
label-first-here = first here
no-kind-called = there is no kind of thing called `{ $name }`
no-type-called = there is no type called `{ $name }`
no-thing-called = there is no thing called `{ $name }`
no-tag-called = there is no tag called `{ $name }`
no-variant-called = there is no { $kind } called `{ $name }`
no-definition-called = there is no { $kind } called `{ $name }`
no-tag-or-definition-called = there is no tag or { $kind } called `{ $name }`
no-level-of-that-name = there is no level called `{ $name }`
no-setting-of-that-name = there is no setting called `{ $name }`
no-state-called = there is no state called `{ $name }`
no-event-called = there is no event called `{ $name }`
no-menu-called = there is no menu called `{ $name }`
no-formula-of-that-name = there is no formula called `{ $name }`
no-effect-called = there is no effect called `{ $name }`
no-formula-or-effect-called = there is no formula or effect called `{ $name }`
no-declaration-called = there is no { $word } called `{ $name }`
new-name-with-pack = a new name belongs to its own pack
new-name-with-pack-hint = write just `{ $name }`, or use `patch` to change another pack's
defined-twice = `{ $name }` is defined twice
name-in-two-packs = both `{ $first }` and `{ $second }` have something called `{ $name }`
name-in-two-packs-hint = write `{ $first }::{ $name }` or `{ $second }::{ $name }`
used-but-removed = `{ $name }` is used here, but it has been removed
label-removed-here = removed here
used-but-removed-hint = drop the removal, or `replace` what uses it
qualifier-not-a-dependency = this pack does not depend on one called `{ $written }`
name-is-private = the pack `{ $owner }` has one, but keeps it private
name-needs-its-pack = the pack `{ $owner }` has one: write `{ $owner }::{ $name }`
name-needs-a-dependency = the pack `{ $owner }` has one: add it to the dependencies in pack.toml
name-hides-another = the pack `{ $owner }` already has something called `{ $name }`
name-hides-another-hint = to change that one, use `patch` or `replace`; else rename this one
label-hides-it = this hides it

## Phrases

phrase-has-one-form = write just `phrase "…"`
phrase-forms = its forms are { $forms }
unknown-phrase-form = this has no phrase `{ $written }`
phrase-given-twice = this phrase is given twice

## Kinds

variant-listed-twice = `{ $name }` is listed twice
kind-only-grows = a kind can only be added to
kind-only-grows-hint = `patch kind` takes new fields, `var`, `hook` and `let`
players-twice = the players are declared twice
players-twice-hint = keep one
players-of-two-games = `{ $one }` and `{ $other }` are different games, and a mod of one is no mod of the other
players-out-of-range = a game has from 1 to { $most } players
players-lack-definitions = { $most } players need { $most } definitions of `{ $name }`, and there are { $defined }
definitions-are-public = everyone knows every definition
definitions-are-public-hint = put `visible to` after the `var` that is secret
field-called-type = `type` is taken: it gives what a thing was made from
field-declared-twice = the field `{ $name }` is declared twice
both-ways-misused = `both ways` is for a set of things of this same kind
from-misused = `from` is for a number: a priority
hook-declared-twice = the hook `{ $name }` is declared twice

## Definitions

field-is-a-hook = `{ $name }` is a hook: write `{ $heading } {"{"} … {"}"}`
kind-takes-no-parameters = { $what } takes no parameters
parameter-not-listable = `{ $name }` must be something that can be picked from a list
parameter-not-listable-hint = use a kind of thing, an enum, `Bool`, or a range such as `1..5`
parameter-too-wide = a parameter has { $most } values at most
parameters-too-many-combinations = these parameters have too many combinations: use fewer, or smaller ranges
field-given-twice = `{ $name }` is given twice
set-during-a-game = a setting cannot change during a game
set-in-a-definition-hint = `set` belongs in a chapter, a level or at the top of a file; here, use `modify`
declared-twice = `{ $name }` is declared twice
hand-on-outside-level = only a level can hand something on
field-cannot-be-given = `{ $name }` is not for a definition to give
field-has-no-value-yet = `{ $name }` has no value to change yet
no-such-field = { $what } has no `{ $name }`
state-is-its-own = only `{ $owner }` itself knows its own; to share it, move it to `patch kind { $kind } {"{"} … {"}"}`
members-it-has = it has { $names }
no-such-hook = { $what } has no hook `{ $name }`
hook-is-an-event = `{ $name }` is an event, so it takes brackets: `on { $name }(…) {"{"} … {"}"}`
kind-has-no-hooks = it has no hook of its own
fields-missing = `{ $name }` must give its { $names }
fields-missing-hint = add a line `{ $first }: …`, or in a sheet a column `{ $first }`
too-many-definitions = a game has { $position } definitions of one kind at most
on-outside-definition = outside a definition, `on` reacts to an event, which takes brackets
on-outside-definition-hint = write `on { $name }(…) {"{"} … {"}"}`
new-name-with-dot = a new name has no dot
new-name-with-dot-hint = write it inside the other definition, or inside a `patch` of it
belongs-inside = { $what } belongs inside { $outer }
cannot-stand-inside = { $what } cannot stand inside { $outer }
patch-keeps-parameters = a patch keeps the parameters as they are
patch-keeps-parameters-hint = leave them out, or use `replace` to change them
not-a-definition = `{ $name }` is not a definition
definition-of-another-kind = `{ $name }` is { $actual }, not { $wanted }
nothing-inside-called = `{ $outer }` has nothing called `{ $name }`
only-one-of-kind = a game has only one `{ $kind }`
label-the-first = this is the first
only-one-of-kind-hint = to change the first, use `patch`
picture-is-a-path = a picture is the path of one file, in quotes
backdrop-is-a-path = a backdrop is the path of one file, in quotes
backdrop-misplaced = only a chapter or a level has a `backdrop`
backdrop-misplaced-hint = anything else may have a `picture`
picture-is-a-path-hint = write `{ $name }: "art/name.svg"`

## Mods

field-of-definition = the `{ $part }` of `{ $name }`
name-as-code = `{ $name }`
mods-conflict = `{ $first }` and `{ $second }` both change { $what }, in different ways
label-changed-here = `{ $first }` changes it here
mods-conflict-hint = say which wins: for `{ $second }`, give it with --prefer in place of --mod, or add `after = ["{ $first }"]` under [pack] in its pack.toml

## Reactions and modifiers

not-a-menu = `{ $name }` is not a menu
not-an-event = `{ $name }` is not an event
event-is-a-hook = `{ $name }` is a hook, not an event
event-is-a-hook-hint = leave out the brackets: `on { $name } {"{"} … {"}"}`
listener-wrong-count = `{ $name }` comes with { $count } { $count ->
    [one] value
   *[other] values
}, not { $given }
write-this-call = write `{ $name }({ $values })`
parameter-of-another-type = this is { $actual }, not { $stated }
parameter-is-no-filter = this applies to every { $kind }, and only calls it `{ $name }`
parameter-is-no-filter-hint = to mean that one alone, write `(x) where x is { $name }`
never-in-force = { $what } is never in force, so this would never apply
never-in-force-hint = move it to the top of the file, or into something that lasts
field-of-several-kinds = several kinds have `{ $name }`
field-of-several-kinds-hint = say which: { $choices }
modified-is-no-formula = `{ $name }` is not a formula
modified-is-no-formula-hint = state is changed with `+=` in a hook, and a setting with `set`

## State, settings, formulas and tests

formula-needs-type = a formula must say what it gives
formula-needs-type-hint = add `-> Int` (or another type) before the `{"{"}`, or make it an `effect`
priority-outside-effect = only an effect has a priority
replaced-is-no-function = this is not a formula or an effect
replacement-differs = a replacement must be of the same sort, and take and give the same types
label-replaced-one = this is the one it replaces
removed-has-no-parts = this is ignored: `{ $name }` has no parts, so all of it is removed
removed-is-another-sort = this is not a `{ $word }`
removed-from-base = the turn needs all that `base` declares
removed-from-base-hint = use `replace` to make it do something else, or nothing
index-of-wrong-type = state is indexed by definitions or by an enum
given-misplaced = `given` is for plain state in a kind that `makes` things
pile-misdeclared = a pile starts empty, and is not part of a thing that is made
state-needs-start = `{ $name }` needs a starting value
state-needs-start-hint = add `= …`, or let it be `none` by putting `?` after its type
replaced-var-differs = only a `var` of the same type can be replaced by this
setting-needs-type = this setting needs a type
setting-needs-type-hint = say what it is: `setting { $name }: Int = …`, `setting { $name }: Percent = …` or another type
set-is-no-setting = `{ $name }` is not a setting
set-is-no-setting-hint = to give state a value when a level opens, write it in `on start {"{"} … {"}"}`
setting-set-twice = `{ $name }` is set twice
menu-takes-single-values = a menu takes single things and numbers, not sets or texts
flow-declared-twice = the flow is declared twice
players-undeclared = this game has no players
players-undeclared-hint = declare them: `kind player (players) {"{"} players 2..4 {"}"}`
test-wrong-players = this game is for { $counts } players
test-level-is-no-level = `{ $name }` is not a level
test-needs-level = this test must say which level it starts from
test-needs-level-hint = add `in { $name }` after its title

## What only works out a value

pure-formula = a formula
pure-where = a `where`
pure-ranking = a ranking
pure-nearness = `nearness`
pure-chooser = a choice's player
pure-label = a label
pure-options = a list of options
pure-figure = a figure
pure-cannot-roll = { $what } only works out a value, so it cannot roll a die
pure-cannot-make = { $what } only works out a value, so it cannot make things
pure-cannot-change-pile = { $what } only works out a value, so it cannot change a pile
pure-cannot-emit = { $what } only works out a value, so it cannot send an event
pure-cannot-run = { $what } only works out a value, so it cannot run a hook
pure-cannot-ask = { $what } only works out a value, so it cannot ask a player
pure-cannot-show = { $what } only works out a value, so it cannot show anything
pure-cannot-test = { $what } only works out a value, so it cannot drive a test
pure-cannot-chance = { $what } only works out a value, so it cannot leave anything to chance
pure-cannot-say = { $what } only works out a value, so it cannot say anything
pure-cannot-pick = { $what } only works out a value, so it cannot pick at random
pure-cannot-change = { $what } only works out a value, so it cannot change the game
pure-cannot-use-effect = { $what } only works out a value, so it cannot use the effect `{ $name }`
pure-hint = do this in a hook, a `do` or an `effect`

## Names and fields in a body

must-end-with-value = this must end by giving { $wanted }
must-end-with-value-hint = put the value on the last line, or end every branch with `return …`
hand-on-not-state = only state and things in play can be handed on
hand-on-not-state-hint = name a `var`, the state of one definition, or some units: `opinion`, `printers.loyalty`, `[u in units where u.side == law]`
hand-on-one-game = { $what } belongs to one game
hand-on-one-game-hint = hand on a number, a switch or definitions
depends-on-absent-name = `{ $name }` depends on `{ $needed }`, and there is no `{ $needed }` here
own-state-unknown-here = each one in play has its own `{ $name }`, so it is not known here
own-state-unknown-here-hint = use it in a hook or a modifier of its definition
write-with-owner = write `{ $owner }.{ $name }`
field-ignores-arguments = this field is the same whatever the arguments, so it cannot use them
nothing-says-what-it-is = nothing here says what `{ $name }` is: name the one you mean, or add it as a parameter
field-follows-dot = a field follows a dot: `self.{ $name }`
call-needs-brackets = add brackets: `{ $name }(…)`
no-meaning-here = `{ $name }` has no meaning here
only-in-that-level = `{ $name }` exists only in the level `{ $level }`
only-in-that-level-hint = use it inside that level, or move it out of it
takes-no-brackets = `{ $name }` takes no brackets
no-such-variant = `{ $kind }` has no `{ $name }`
set-has-no-field = this is { $what }, and a set has no `{ $field }`
set-has-no-field-hint = go through it with `for x in { $set }`, or ask `count(x in { $set })`
state-takes-square-brackets = state is indexed with square brackets
field-not-of-definition = only { $has_it } has `{ $name }`, and this is its definition
takes-no-index = only state declared with `[…]` takes an index
wrong-index-count = `{ $name }` takes { $count } { $count ->
    [one] value
   *[other] values
} in its brackets

## Operators and sets

use-is = use `is` in place of `==`
percentage-has-sign = a percentage is written with `%`
use-has = to ask whether a set holds something, use `has`
compares-unlike = this compares { $one } with { $other }
has-needs-set = `has` looks in a set, and this is { $found }
has-needs-set-hint = to test a type or a tag, use `is`
can-never-be = { $one } can never be { $other }
can-never-be-hint = `is` tests a type or a tag; for anything else compare a field, as in `u.side == law`
divisor-is-zero = this divides by zero
share-is-written = a share is written `50% of …`
texts-are-joined = to join texts, write "{"{"}one{"}"} {"{"}other{"}"}"
operands-unfit = `{ $operator }` does not go between { $one } and { $other }
write-a-range = write `1..{ $last }`
ranking-a-range = `highest` and `lowest` rank things, not a range
ranking-a-range-hint = use `max` or `min`
nothing-to-go-through = there is nothing to go through here
set-expected = a set is expected here, not { $found }
cannot-go-through-set = `{ $name }` cannot go through a set
cannot-go-through-set-hint = to pass a set, put it in square brackets: `[x in … where …]`
set-holds-things = a set holds things, not { $found }
first-needs-else = say what this gives when nothing matches
first-needs-else-hint = end it with `else …`
else-is-needless = this always has a result, so it takes no `else`
fold-misused = this is not how `{ $name }` is written
fold-misused-hint = write it like `{ $name }({ $example })`
write-with-indices = write `{ $state }[{ $indices }]`
state-needs-index = there are several `{ $name }`: say which
gives-no-value = this gives no value
need-lacks-count = say how many are needed
need-lacks-count-hint = write `1 { $name }`
set-of-numbers-hint = for a run of numbers, write `for n in 1..5`; for a table, `[1, 2, 4] at turn`
needs-misplaced = a list of needs has no meaning here
needs-misplaced-hint = write the names alone
need-of-wrong-kind = `{ $name }` is not a tag or { $kind }
branches-differ = this gives { $found }, but the other branch gives { $wanted }

## Calls

called-is-an-event = `{ $name }` is an event
write-pile-and-thing = write `{ $name }(pile, thing)`
called-is-an-event-hint = send it with `emit { $name }(…)`
call-wrong-count = `{ $name }` takes { $count } { $count ->
    [one] value
   *[other] values
}, not { $given }
call-wrong-count-hint = it is `{ $name }({ $signature })`
argument-outside-range = `{ $name }` must be in { $bounds }, and this is { $number }
nearness-misused = `nearness` measures a formula or a field
nearness-misused-hint = give this condition a `fn` of its own
nothing-made-from = nothing can be made from { $found }
nothing-made-from-hint = its kind must be declared with `makes`
not-the-right-arguments = these are not the right arguments
not-a-pile = this is not a pile
not-a-pile-hint = name a `var` declared as `Pile of …`
run-needs-hook = this is not a hook
run-needs-hook-hint = write `run thing.hook`
value-has-no-hooks = { $what } has no hooks
choice-needs-flow = only a game with its own `flow` can stop to ask a player
choice-needs-flow-hint = in a chapter, ask with an order's parameters or a news item's answers
one-thing-expected = one thing is expected here, not { $found }
text-or-thing-expected = a text or one thing is expected here, not { $found }
figure-needs-label = this number has no name
figure-needs-label-hint = add a label after it, in quotes
for-tests-only = this is for tests only
set-in-a-block-hint = put it in a chapter or a level, or on the first lines of a test
cannot-be-started = only an effect or the flow can be started
nth-needs-made-kind = this must be a type of unit, or the like
test-words-hint = write `offered(option)`, `sees(player, thing)` or `nth(type, 2)`
sees-needs-one-thing = this must be one thing, in play or in a pile

## Statements

changed-in-calculation = `{ $name }` cannot change in the middle of a calculation
changed-not-let = `{ $name }` was not made by `let`, so it cannot change
changed-not-let-hint = make a copy: `let copy = { $name }`
changed-setting = `{ $name }` is a setting, so it stays the same for a whole game
changed-setting-hint = write `set { $name } = …` in a chapter or a level
changed-formula = `{ $name }` is worked out, not stored
changed-formula-hint = adjust it with a `modify`, for example in a status
changed-not-state = `{ $name }` is not state, so it cannot change
break-outside-loop = `break` leaves a loop, and there is none here
lone-value = this works out a value and does nothing with it
lone-comparison-in-test = to check it, write `expect` before it; to change it, use one `=`
lone-comparison = `==` compares; to change something, use one `=`
lone-sum = to change something, use `+=` or `-=`
lone-applied-value = this only names it; it takes an effect such as `impose(…)`, or `give(…)` in a test or a strategy, to start it
lone-value-hint = keep it with `let`, or remove it
let-with-range = only state has a range
let-with-range-hint = write `Int`
let-needs-type = nothing says what this will hold
let-needs-type-hint = give its type, as in `let { $name }: { $example }`
if-let-never-none = `if let` is for what may be `none`, and this is always { $found }
if-let-never-none-hint = use a plain `let`
value-in-one-case = this gives a value in one case only
value-in-one-case-hint = add `else {"{"} … {"}"}`
return-in-calculation = `return` cannot stand in the middle of a calculation
return-needs-value = this must give { $wanted }
return-takes-no-value = nothing is given back from here
return-takes-no-value-hint = write `return` alone
pile-assigned = a pile has an order, so things join it one at a time
pile-assigned-hint = use `put_on(pile, thing)` or `put_under(pile, thing)`, or take one out with `-=`

## Names that Fronde looks for

coordinate-unfit = the map cannot place anything by this `{ $name }`
coordinate-unfit-hint = write `{ $name }: Int`, or give it another name
event-never-sent = Fronde never sends this `{ $name }`, because of what it takes
event-never-sent-hint = write `event { $name }({ $parameter })`, or give it another name
write-signature = write { $signatures }; or give it another name
write-tally-signature = write `fn { $name }() -> Set of …`, with a set of definitions; or give it another name
write-view-signature = write `fn { $name }(…)`, of one thing or of nothing; or give it another name
sought-formula-unfit = Fronde looks for a formula called `{ $name }`, but cannot use this one
outlook-private = the bots do not use this `{ $name }`, because it is private to a mod
outlook-private-hint = drop `private`, or give it another name
outlook-twice-hint = to change that one, use `modify` or `replace`; else rename this `{ $name }`
give-another-name = give it another name
private-formula-read = Fronde reads this `{ $name }` and not the one in `{ $owner }`, though it is private
private-formula-unread = Fronde reads the `{ $name }` in `{ $owner }`, and not this private one
measure-of-nothing = `nearness` never asks this, because no state is called `{ $name }`
measure-of-nothing-hint = end its name with that of a `var`
measure-of-number = `nearness` never asks this, because `{ $name }` is a number
measure-of-number-hint = remove it: a number is measured by how far it is from its mark
base-cannot-run = this `base` is not one that Fronde can run: it lacks `{ $lacking }`
order-needs-place = this order needs units, but does not say where
order-needs-place-hint = give it a parameter `here: District`, or a field such as `here: target.district`
order-in-wrong-phase = an order runs in `moves`, `recruits` or `orders`
base-enum-changed = the turn goes by the positions in `{ $name }`, and this `base` has changed them
label-enum-declared-here = declared here
base-enum-changed-hint = list { $variants }, in that order

## What is settled before play

settled-starting-value = a starting value
settled-setting = a setting
settled-presence = whether something is present

## What one pack does to another, or to itself

mods-conflict-in-the-same-words = `{ $first }` and `{ $second }` both change { $what }, in words that look alike but mean different things; `{ $second }` wins, only because it loads later
field-patched-twice = this pack patches the `{ $part }` of `{ $name }` twice, and only this patch counts
field-patched-twice-hint = keep one of the two; to adjust a field's earlier value, write `+=` or `-=`
label-overruled = this has no effect
removed-but-used = this removes `{ $name }`, which is still used
label-still-used-here = used here
added-field-needs-default = `{ $name }` needs a default, since the definitions of earlier packs do not give it
added-field-needs-default-hint = add `= …` after its type, or give it to each of them with `patch`
label-lacks-field = this does not give it
breaks-another-pack = this causes an error in the pack `{ $pack }`: { $cause }
breaks-another-pack-hint = change this to fit that pack, or `replace` what it breaks
modifier-acts-one-way = `{ $field }` holds both ways, but a modifier changes only one way
modifier-acts-one-way-hint = write it for each end: `modify { $field }(x) where x == a: value - b` and `modify { $field }(x) where x == b: value - a`; if one way is meant, add `# allow(one-way)`
foreign-names-unreadable = `{ $path }` cannot be read as a list of names in other languages
foreign-names-unreadable-hint = under a heading such as `[fr]`, write lines such as `card = "carte"` or `deck = ["pioche", "paquet"]`
at-needs-table = `at` needs a table before it
at-needs-table-hint = write its entries in square brackets, as in `[1, 2, 4] at turn`
definition-expected = expected a definition, found { $found }
pure-weight = a weight
for-tests-and-strategies = this is only for tests, and for a strategy's `on plan`
cannot-be-pointed-at = the page cannot point at { $found }
cannot-be-pointed-at-hint = give one thing, such as a district or an order, or a number that the page shows, such as `heat`
template-has-a-name = nothing has this name, since a name is not inherited
template-has-a-name-hint = give each child its own
child-keeps-parameters = a definition has the parameters of the one that it is like
child-keeps-parameters-hint = leave out the brackets
like-makes-a-ring = `like` goes round in a ring: { $ring }
like-makes-a-ring-hint = put what they share in a `template`, and make each of them like it
like-goes-too-deep = more than { $most } definitions are each like the next
like-goes-too-deep-hint = make them all like one `template`
like-keeps-to-its-kind = a definition can only be like one of its own kind
patch-keeps-parent = a patch cannot change what a definition is like
patch-keeps-parent-hint = to start it afresh from another, use `replace`
too-much-inherited = definitions inherit more than { $most } MiB of rules in all
template-is-no-value = `{ $name }` is a template, which is not in the game
template-is-no-value-hint = name one of its children, or give them a tag to test; without `template`, `{ $kind } { $name }` would be in the game too
mod-is-an-operator = write it between two numbers: `turn mod 2`
template-needs-a-kind = say what it is a template of: `template unit soldier`
like-goes-in-the-heading = `like` goes before the brace: `unit grenadier like soldier`
is-inherited-already = `{ $name }` is inherited already
is-inherited-already-hint = to change it here, write `patch` before it; to start it afresh, `replace`
branch-runs-into-another = `{ $level }` is followed by `{ $other }`, which is another branch of the same `next`
level-inherits-itself-as-next = `{ $level }` inherits a `next` that leads back to it
give-it-a-next = give it its own: a level, or `next: none`
is-no-template = `{ $name }` is not a template
unused-template = nothing is like the template `{ $name }`
tests-follow-each-other = this test would come after itself
earlier-test-has-no-level = that test plays no level, so it hands nothing on
two-tests-have-this-title = two tests have this title
no-test-has-this-title = no test has this title
