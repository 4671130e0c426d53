// What the engine sends. This file holds no code: the other modules import its types.

/**
 * What anyone at the screen may know.
 * @typedef {object} Lobby
 * @property {string} run Differs each time that the engine is started.
 * @property {string | null} title
 * @property {boolean} is_for_a_designer
 * @property {boolean} is_served
 * @property {boolean} has_returns Whether a playtester's file has been opened.
 * @property {string} language
 * @property {boolean} language_is_chosen
 * @property {string[]} languages
 * @property {Record<string, string>} words
 * @property {string | null} storage_fault
 * @property {Chapter[]} chapters
 * @property {Table | null} table
 */

/**
 * @typedef {object} Chapter
 * @property {Entry} about
 * @property {{id: string, name: string, stars: Record<string, number> | null, opponent: Opponent | null}[]} levels
 *   Stars are by player.
 * @property {(Entry & {id: string})[]} players As many as can play.
 * @property {number[]} seats The numbers of players allowed.
 * @property {boolean} is_a_chapter
 * @property {string | null} fault Why its stars cannot be read.
 */

/** @typedef {{name: string, text: string, picture: string | null}} Entry */
/** @typedef {{bot: string, name: string, text: string, seats: number[]}} Opponent A level's own strategy. */

/**
 * The game being played.
 * @typedef {object} Table
 * @property {string} id
 * @property {number} chapter
 * @property {number | null} level
 * @property {string} title
 * @property {number | null} turn
 * @property {Player[]} players
 * @property {number | null} deciding
 * @property {string} bot
 * @property {boolean} is_begun
 */

/**
 * A game that is being set up.
 * @typedef {{chapter: number, level: number, players: number, people: number[], seed: string}
 *   & {bot: string, prefersOwnOpponent: boolean}} Setup
 */

/**
 * The game as one view knows it.
 * @typedef {object} State
 * @property {number} version Moves whenever anything else here does.
 * @property {number} edition Moves when the files change.
 * @property {string} id
 * @property {number} chapter
 * @property {string} view A player's id, or `*` for the designer.
 * @property {string[]} titles From the general to the particular.
 * @property {Player[]} players A player's seat is their index.
 * @property {string | null} next_level Its name, once the game is over.
 * @property {boolean} names_its_next_level Whether a defeat too is part of the story.
 * @property {boolean} is_a_chapter Whether turns are planned, then run in phases.
 * @property {boolean} is_begun Whether a person has made a choice.
 * @property {number | null} turn
 * @property {number[]} turns_run Those that can be played out.
 * @property {string | null} seed A player is told once the game is over.
 * @property {string | null} state_hash Once the game is over.
 * @property {number | null} deciding A seat, until the game is over.
 * @property {boolean} waits_for_a_bot
 * @property {number | null} winner
 * @property {number | null} stars The winner's.
 * @property {Choice | null} choice Only if this view may make it.
 * @property {Scene} scene
 * @property {Line[]} story
 * @property {Finding[]} errors
 * @property {boolean} files_have_errors If so, the game shown is the last good one.
 * @property {Finding[]} warnings
 * @property {string | null} outdated Why the game cannot follow the files.
 * @property {string | null} storage_fault
 * @property {string[]} notes From loading a save.
 * @property {Replay | null} replay
 */

/** @typedef {{id: string, name: string, picture: string | null, is_person: boolean}} Player */

/**
 * @typedef {object} Briefing
 * @property {Entry[]} parts The chapter, then the level.
 * @property {string[]} objectives The ids of their cards.
 * @property {Entry[]} rules
 * @property {Entry[]} common_rules
 * @property {string[]} guide
 * @property {string[]} handed_on
 */

/**
 * @typedef {object} Saves
 * @property {string[]} files
 * @property {KeptGame[]} games The latest first.
 * @property {number} remarks How many there are in all.
 * @property {{name: string, remarks: string[], games: (ReturnedGame | {fault: string})[]}[]} returned
 */

/** @typedef {{title: string, people: string[], turn: number | null, is_over: boolean}} ListedGame */
/** @typedef {ListedGame & {id: string, saved_at: number, winner: string | null, is_present: boolean}} KeptGame */
/** @typedef {ListedGame & {remarks: {text: string, turn: number | null}[]}} ReturnedGame */

/** @typedef {{depth: number, is_heading: boolean, text: string}} Line */

/**
 * How the game came out when played again after an edit. `where` has the headings above the first difference, and
 * `skipped` the choices that could not be made again.
 * @typedef {{is_replayed: false}
 *   | {is_replayed: true, where: string[], before: string | null, after: string | null, skipped: string[]}} Replay
 */

/**
 * An error or a warning about the content.
 * @typedef {object} Finding
 * @property {string} code
 * @property {string} message
 * @property {string | null} hint
 * @property {string | null} file
 * @property {number | null} line
 * @property {number | null} column
 * @property {number | null} end_line
 * @property {number | null} end_column
 * @property {string | null} excerpt The source line.
 */

/**
 * @typedef {object} Choice
 * @property {number} player
 * @property {string} prompt
 * @property {"answer" | "demand" | "order" | "argument" | "choice"} step
 * @property {string[]} answers To the news and to demands, this turn.
 * @property {{label: string, things: string[], warning: string | null}[]} plan
 * @property {boolean} can_take_back
 * @property {Option[]} options
 * @property {Barred[]} barred
 */

/**
 * @typedef {object} Option
 * @property {string} label
 * @property {string} terms Cost, priority and risk.
 * @property {string} text Flavour.
 * @property {string} rules
 * @property {string} conditions
 * @property {string[]} things The ids of the cards that it picks.
 * @property {string | null} subject The id of the order or the thing that it is about.
 * @property {boolean} ends_turn
 * @property {boolean} is_held_back Whether the step of a tutorial leaves it out.
 * @property {string | null} picture
 * @property {string} [group] For an order, when it is carried out.
 */

/**
 * The ways to give the order that an option begins, about one thing.
 * @typedef {{option: number, ways: Way[]}} OrderWays
 * @typedef {{label: string, things: string[], money: string | null, picture: string | null}} Way
 */

/**
 * What the reader has picked on the board: one card, or several like pieces.
 * @typedef {{ids: string[], orders: OrderWays[], opener: string | null}} Selection
 */

/** @typedef {{label: string, rules: string, reason: string, why: string}} Barred */

/** @typedef {{gauges: Figure[], map: SceneMap | null, panels: Panel[], pointed_at: string[]}} Scene */

/**
 * Borders and groups name places by their indices.
 * @typedef {object} SceneMap
 * @property {number} width
 * @property {number} height
 * @property {Place[]} places
 * @property {[number, number][]} borders
 * @property {string | null} backdrop
 * @property {{name: string, picture: string | null, members: [number, number][]}[]} border_kinds
 * @property {{name: string, picture: string | null, members: number[]}[]} groups
 */

/** @typedef {Card & {x: number, y: number}} Place */

/**
 * @typedef {object} Panel
 * @property {string} title
 * @property {"cards" | "notice" | "list" | "feature"} style
 * @property {Figure[]} figures
 * @property {Card[]} cards
 * @property {string[]} lines
 */

/**
 * Anything shown: a place, a card in a panel, or a piece in either.
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {string} text Flavour.
 * @property {string} rules
 * @property {number | null} owner A seat.
 * @property {number} count
 * @property {Figure[]} figures
 * @property {string[]} marks
 * @property {string[]} lines
 * @property {Card[]} pieces
 * @property {string | null} picture
 * @property {string[]} places The ids of those that an objective is about.
 * @property {string | null} why A subject to ask why about.
 */

/**
 * @typedef {object} Figure
 * @property {string} label
 * @property {number} value
 * @property {string} text
 * @property {number | null} least
 * @property {number | null} most
 * @property {boolean} is_tug Up is the first player's, and down the second's.
 * @property {string | null} why A subject to ask why about.
 */

/** @typedef {{number: number, steps: Step[]}} Turn */

/**
 * An order being carried out, or the rest of a phase. The first of a turn is the position before it.
 * @typedef {object} Step
 * @property {number} phase
 * @property {string} title Of the phase.
 * @property {Line[]} story
 * @property {Scene | null} scene None if it has not changed.
 * @property {number | null} side Whose order it is.
 * @property {string[]} things The ids of what the order names.
 * @property {{name: string, label: string, why: string}[]} setbacks The viewer's orders that failed here.
 */

/** @typedef {{number: number, steps: (Step & {scene: Scene})[], at: number, isPlaying: boolean}} Review */

/** @typedef {{number: number, lines: string[], can_be_watched: boolean}} PastTurn */

/** @typedef {{name: string, why: string}} News */

/**
 * One step of an explanation.
 * @typedef {object} Reason
 * @property {string} text
 * @property {"title" | "change" | "cause" | "roll" | "modifier" | "value" | "fact" | "failed"} sort
 * @property {{pack: string, file: string, line: number, code: string} | null} source
 * @property {Reason[]} children
 */

export {};
