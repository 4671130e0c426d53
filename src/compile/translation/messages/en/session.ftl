### What a program that hosts a game, or a page, is refused.

## Reading a request

session-unreadable-request = this request cannot be read: { $original }
session-request-too-long = a request has { $most } MiB at most
session-not-an-object = a request is a JSON object on one line: { $original }
session-other-version = `v` is { $given }, but this Fronde speaks only { $version }
session-no-version = a request states its version: add "v": { $version }
session-no-operation = a request says what to do, as in "op": "load"
session-bad-game-name = `game` is the name of a game, as a text
session-unknown-operation = { $original }
session-bad-fields = { $original }
session-bad-field = `{ $field }`: { $original }

## The games of `fronde host`

session-no-game = there is no game: send `start` or `resume` first
session-unknown-game = there is no game `{ $name }`: choose { $names }
session-too-many-games = a session holds { $most } games at most: `close` one
session-nothing-loaded = nothing is loaded: send `load` first
session-no-page = this session has no page
session-bad-legacy = `legacy` is not as `legacy` gave it: { $original }
session-go-back-where = say where to go back to, with either `turn` or `choices`
session-game-over = the game is over
session-not-their-choice = it is for `{ $player }` to choose
session-unknown-option = there is no option `{ $id }`
session-misspelt-option = there is no option `{ $id }`. Did you mean `{ $near }`?
session-bad-option = `option` is the id of an option, or its rank from 0
session-nothing-to-take-back = there is nothing to take back

## The page

session-too-deep-for-a-browser = this starts a chain of more than { $most } calls inside each other, which a browser cannot play
session-not-begun = no game has been begun
session-request-lacks = this request lacks { $fields }
session-no-such-way = that order cannot be given that way
session-no-next-level = there is no next level
session-no-person = a person must have one of the seats
session-game-not-kept = that game is no longer kept
session-unknown-language = nothing here is written in `{ $language }`
session-unknown-save = there is no save called `{ $name }`
session-unknown-chapter = there is no chapter { $rank }
session-game-not-opened = no such game has been opened
