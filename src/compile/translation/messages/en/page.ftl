### The words of the page. The page fills in values by itself, so a message has no variants.

## Starting

page-loading = Loading…
page-needs-scripts = This game needs JavaScript. If you are looking at a preview, save the file and open it in a browser.
page-cannot-start = The game cannot start here. Open it in a recent Chrome, Edge, Firefox or Safari.

## The title screen

page-campaign = The campaign
page-chosen = { $choices }. Scroll for more choices.
page-continue = Continue
page-chapter = Chapter
page-level = Level
page-players = Number of players
page-side = Your side
page-shared-screen = Several people play at this screen
page-opponent = Opponent
page-bot-greedy = Easy
page-bot-greedy-help = It takes what looks best right now.
page-bot-search = Normal
page-bot-search-help = It tries many orders, and guesses at yours.
page-bot-expert = Hard
page-bot-expert-help = In a chapter, it plans whole turns and expects your answer.
page-bot-other = Custom
page-bot-other-help = The opponent that this game was started with.
page-more-options = More options
page-seed = Seed
page-any-seed = at random
page-seed-help = The same number and the same choices give the same game.
page-start = Start

## The briefing

page-briefing = Briefing
page-begin = Begin
page-back-to-the-game = Back to the game
page-you-play = You play { $name }.
page-against = Opponent: { $difficulty }
page-objectives = Objectives
page-own-objectives = Your objectives
page-enemy-objectives = The enemy's objectives
page-handed-on = Handed on from the last level
page-own-rules = The rules of this chapter
page-common-rules = The rules of the turn
page-rules = Rules
page-guide = For reference
page-how-to-play = How to play
page-how-to-plan = Each turn, answer the news, then spend your Action Points (AP) on orders. Pick an order from the list, or pick a district or a unit on the map to see what can be done there. The enemy plans in secret too. End the turn, and both plans play out together: moves in phase 4, recruits in phase 5, then other orders from priority 1 to 6. Meeting any one of your objectives wins, unless it is only for a star. Pick an underlined number to ask why it is what it is.
page-how-to-choose = Answer each question from the list. Pick any card or place to read it, and to see what you can do with it. A choice that has revealed nothing and rolled nothing can be taken back.

## The bar at the top, and the menu

page-menu = Menu
page-new-game = New game
page-go-back = Go back
page-save = Save
page-download-save = Download this game
page-games = Your games
page-export = Export as a test
page-view = View
page-view-of = View: { $name }
page-designer = Designer (sees all)
page-language = Language
page-warnings = Warnings: { $count }
page-close = Close
page-cancel = Cancel

## The board

page-map = Map
page-board = Board
page-region-side = Choices and story
page-region-gauges = Gauges
page-region-panels = Overview
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-map-larger = More room for the map
page-map-smaller = Less room for the map
page-legend = Legend
page-your-objective = Your objectives
page-objective-here = Objective: { $names }
page-borders = Next to: { $places }.
page-part-of = Part of: { $groups }.
page-see-also = See: { $name }
page-to-do-here = What you can do
page-nothing-to-do-here = No order about this can be given now.

## Choosing and planning

page-tab-play = Play
page-tab-table = Overview
page-tab-story = Story
page-a-demand = A demand
page-your-choice = Your choice
page-filter = Search
page-group = Sort of order
page-all-groups = All orders
page-group-moves = Move
page-group-recruits = Recruit and build
page-group-priority-1 = First, such as hiding
page-group-priority-2 = Second, such as searches
page-group-priority-3 = Third, such as arrests
page-group-priority-4 = Fourth, such as killings
page-group-priority-5 = Fifth, such as assaults
page-group-priority-6 = Last, all other orders
page-no-match = Nothing matches.
page-show-conditions = Show conditions
page-hide-conditions = Hide conditions
page-nothing-left = No more orders can be given this turn.
page-barred = Not allowed now ({ $count })
page-plan = Your plan ({ $count })
page-plan-warning = An order will fail
page-move-up = Move up: { $name }
page-move-down = Move down: { $name }
page-remove = Remove: { $name }
page-take-back = Take back
page-cancel-order = Drop this order
page-end-turn = End the turn
page-end-turn-anyway = End it all the same
page-order-half-chosen = You have begun an order, and not finished it. If the turn ends now, it is dropped.
page-question-open = You have not answered yet, and have given no order. If the turn ends now, each open question gets its first answer.
page-waiting = It is for { $name } to choose.
page-thinking = Waiting for { $name }…
page-take-view = Switch to that view
page-curtain = Hand over the screen. Everyone else, look away.
page-curtain-lift = It's me: show my game

## What happened

page-turn = Turn { $number }
page-watch-turn = Watch turn { $number }
page-before-the-turn = The plans are made.
page-progress = How much of the turn has been shown
page-previous-step = Previous step
page-next-step = Next step
page-last-step = To the end of the turn
page-pause = Pause
page-resume = Play it out
page-play-on = On to turn { $number }
page-see-result = See the result
page-latest = What just happened ({ $count })
page-story-empty = Nothing has happened yet.

## The verdict

page-victory = Victory
page-defeat = Defeat
page-draw = Nobody wins
page-game-over = The game is over
page-won-by = winner: { $name }
page-stars = Stars: { $count } of { $most }
page-stars-help = One star for winning, one for being early, and one for meeting all the objectives that are for a star.
page-next-level = Next level: { $name }
page-go-on-anyway = Go on all the same: { $name }
page-play-again = Play again
page-try-again = Try again
page-seed-is = Seed { $seed }

## Why

page-why = Why?
page-why-not = Why not?
page-why-number = { $label } { $value }: why?
page-why-thing = { $name }: why?
page-why-not-thing = { $name }: why not?
page-why-failed = { $name } was not carried out. Why?
page-other-news = Why has some news not come?
page-other-news-help = This lists all the news of the level, and may give its story away.
page-unfold-all = Unfold all
page-fold-all = Fold all
page-no-reasons = There is no more to say about it.

## Other games

page-watch = Watch
page-play-from-here = Play from here
page-set-aside-help = The present game is kept under “Your games”.
page-kept-games = Kept after every choice
page-present-game = the present game
page-played-as = Side: { $names }
page-open-file = Open a file…
page-save-name = Name
page-saved = Saved as { $file }
page-saves = Saves
page-replace = Replace it
page-none-yet = None yet.
page-export-secrets = A test holds every side's secrets, and this game is not over.
page-export-anyway = Show it anyway
page-export-help = Put this in a file of the pack, and "fronde test" will check that the game still goes the same way.
page-copy = Copy
page-copied = Copied.
page-copy-by-hand = The text is selected: copy it with the keyboard.
page-download = Download

## Playtests

page-remark = Remark
page-remark-text = What is unclear, unfair or good?
page-remark-help = It is kept with this moment of the game. Nothing is sent: the author gets it only if you pass on your games.
page-remark-note = Note it
page-remark-noted = Your remark is noted.
page-send-games = Games for the author
page-playtest-help = Download one file with all your games and remarks, and pass it on to the author. Nothing is sent by itself.
page-playtest-counts = Games: { $games }. Remarks: { $remarks }.
page-download-games = Download my games

## Banners

page-not-stored = Your game is not being saved.
page-storage-unavailable = This browser will not store it. You can play on, but download your games before you close the tab. “Your games” opens that file again.
page-storage-other-tab = Another tab has saved stars or remarks meanwhile, so those of this tab are not stored. Download your games, then reload this page.
page-crash = The game has broken down.
page-crash-help = It goes on from your last choice. The cause: { $cause }
page-fault = The rules have gone wrong.
page-fault-help = Your game is safe. Please note a remark, and pass your games on to the author.
page-outdated = This game cannot follow your edits, and keeps its old rules.
page-replay-same = Replayed under the new rules: everything came out the same.
page-replay-skipped = Replayed under the new rules, without some choices:
page-replay-differs = Replayed under the new rules. The first difference:
page-replay-impossible = The new rules apply from here on. This game was taken up from a saved state, so its past is not replayed.
page-before = Before
page-after = Now
page-nothing = (nothing)
page-one-error = The files have an error.
page-errors = The files have { $count } errors.
page-last-good-rules = Your files have an error. This game still follows the last rules that worked.
page-errors-help = Your game is safe, under the last rules that worked. Mend the file and save it.
page-hint = Hint: { $hint }
page-notes = About this game
page-server-gone = The server does not answer.
page-server-gone-help = Look at the terminal where "fronde serve" was running. This page carries on by itself once it is back.
page-server-restarted = The server has been started again, with a new game.
page-server-restarted-help = The game that you were playing is kept.
page-bot-own-help = The opponent written for this level.
page-ask-for-advice = Ask for a hint
page-advice = The strongest opponent would choose: { $option }
page-offer-all = Show the orders that this step leaves out ({ $count })
