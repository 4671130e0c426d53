### The words of the playtest page. The page fills in values by itself, so a message has no variants.

## The bar at the top

page-about = About this game
page-menu = Game
page-new-game = New game
page-go-back = Go back
page-save = Save
page-load = Load
page-export = Export as a test
page-view = View
page-designer = Designer (sees all)
page-language = Language
page-warnings = Warnings: { $count }
page-seed-is = Seed { $seed }
page-close = Close

## The board

page-map = Map
page-board = Board
page-pick = Choose: { $name }
page-details = Details: { $name }
page-borders = Next to: { $places }.

## Choosing and planning

page-tab-play = Play
page-tab-phases = Phases
page-tab-story = Story
page-narrowed = Only: { $name }.
page-show-all = Show all
page-show-conditions = Show conditions
page-hide-conditions = Hide conditions
page-nothing-left = No more orders can be given this turn.
page-barred = Not allowed now ({ $count })
page-plan = Your plan
page-plan-empty = No orders yet.
page-move-up = Move up: { $name }
page-move-down = Move down: { $name }
page-remove = Remove: { $name }
page-take-back = Take back
page-end-turn = End the turn
page-end-turn-early = Questions still open get their first answer.
page-waiting = It is for { $name } to choose.
page-take-view = Switch to that view
page-curtain = Hand over the screen. Everyone else, look away.
page-curtain-lift = It's me: show my game

## What happened

page-turn = Turn { $number }
page-watch-turn = Watch turn { $number }
page-previous-phase = Back
page-next-phase = Next phase
page-before-the-turn = The plans are made. Step through the phases, with the button or the arrow keys, and watch the map.
page-quiet-phase = Nothing to tell in this phase.
page-play-on = On to turn { $number }
page-see-result = See the result
page-latest = What just happened
page-story-empty = Nothing has happened yet.
page-game-over = The game is over
page-stars = Stars: { $count } of { $most }
page-next-level = Next level: { $name }

## Why

page-why = Why?
page-why-not = Why not?
page-why-number = { $label } { $value }: why?
page-why-thing = { $name }: why?
page-why-not-thing = { $name }: why not?
page-unfold-all = Unfold all
page-fold-all = Fold all
page-no-reasons = There is no more to say about it.

## Other games

page-level = Level
page-players = Players
page-people = Played at this screen
page-people-needed = Tick at least one.
page-bot = Bot for the others
page-seed = Seed
page-any-seed = at random
page-start = Start
page-watch = Watch the phases
page-play-from-here = Play from here
page-set-aside-help = The present game is set aside: Load brings it back.
page-save-name = Name
page-saved = Saved as { $file }
page-saves = Saves
page-set-aside = Games set aside
page-none-yet = None yet.
page-export-secrets = A test holds every side's secrets, and this game is not over.
page-export-anyway = Show it anyway
page-export-help = Put this in a file of the pack, and "fronde test" will check that the game still goes the same way.
page-copy = Copy
page-copied = Copied.
page-copy-by-hand = The text is selected: copy it with the keyboard.
page-download = Download

## Banners

page-replay-same = Replayed under the new rules: everything came out the same.
page-replay-differs = Replayed under the new rules. The first difference:
page-before = Before
page-after = Now
page-nothing = (nothing)
page-one-error = The files have an error.
page-errors = The files have { $count } errors.
page-errors-help = Your game is safe, under the last rules that worked. Mend the file and save it.
page-hint = Hint: { $hint }
page-notes = About this game
page-server-gone = The server does not answer.
page-server-gone-help = Look at the terminal where "fronde serve" was running. This page carries on by itself once it is back.
