// What the server sends. This file holds no code: the other modules import its types.

/**
 * The game as one view knows it.
 * @typedef {object} State
 * @property {number} version Moves whenever anything else here does.
 * @property {string} pack
 * @property {string} language
 * @property {string[]} languages
 * @property {string} view A player's id, or `*` for the designer.
 * @property {{name: string, text: string}[]} introduction From the general to the particular.
 * @property {Player[]} players A player's seat is their index.
 * @property {number[]} seats The numbers of players allowed.
 * @property {{id: string, name: string}[]} levels
 * @property {string | null} level
 * @property {string | null} next_level
 * @property {string[]} bots
 * @property {string} bot
 * @property {boolean} is_a_chapter Whether turns are planned, then run in phases.
 * @property {number | null} turn
 * @property {number | null} first_turn
 * @property {number[]} turns_run Those whose phases can be watched.
 * @property {number | null} seed Only the designer is told.
 * @property {number | null} deciding A seat, until the game is over.
 * @property {string | null} verdict
 * @property {number | null} winner
 * @property {number | null} stars
 * @property {Choice | null} choice Only if this view may make it.
 * @property {Scene} scene
 * @property {Line[]} story
 * @property {Finding[]} errors The files have these; the game shown is the last good one.
 * @property {Finding[]} warnings
 * @property {string[]} notes From loading a save.
 * @property {Replay | null} replay
 */

/** @typedef {{id: string, name: string, is_person: boolean}} Player */

/** @typedef {{depth: number, is_heading: boolean, text: string}} Line */

/**
 * How the game came out when played again after an edit.
 * @typedef {object} Replay
 * @property {number} count Goes up with each replay.
 * @property {string[]} where The headings above the first difference.
 * @property {string | null} before
 * @property {string | null} after
 * @property {string[]} skipped Choices that could not be made again.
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
 * @property {string[]} plan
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
 * @property {boolean} ends_turn
 */

/** @typedef {{label: string, rules: string, reason: string, why: string}} Barred */

/** @typedef {{gauges: Figure[], map: SceneMap | null, panels: Panel[]}} Scene */

/** @typedef {{width: number, height: number, places: Place[], borders: [number, number][]}} SceneMap */

/** @typedef {Card & {x: number, y: number}} Place */

/** @typedef {{title: string, style: "cards" | "notice" | "list", cards: Card[], lines: string[]}} Panel */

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

/**
 * A turn that has run. The first of its phases is the position before it.
 * @typedef {{number: number, phases: {title: string, scene: Scene, story: Line[]}[]}} Turn
 */

/**
 * One step of an explanation.
 * @typedef {object} Reason
 * @property {string} text
 * @property {"title" | "change" | "cause" | "roll" | "modifier" | "value" | "fact" | "failed"} sort
 * @property {{pack: string, file: string, line: number, code: string} | null} source
 * @property {Reason[]} children
 */

export {};
