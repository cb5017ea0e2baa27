/**
 * The shapes that the table sends. gaps/table/_views.py makes them.
 *
 * @typedef {{code: string} & Record<string, any>} Message
 * @typedef {(string | null)[]} Cells
 *
 * @typedef {object} Move
 * @property {string} action
 * @property {string} card
 * @property {number} to
 * @property {boolean} leaves_run
 * @property {number | null} next
 *
 * @typedef {object} PositionNode
 * @property {"playing" | "stuck" | "won" | "lost"} status
 * @property {number[]} runs
 * @property {boolean} can_redeal
 * @property {Move[]} moves
 * @property {Record<string, Message>} gaps
 *
 * @typedef {object} Rules
 * @property {string} text
 * @property {Message[]} title
 * @property {Message[]} explanation
 * @property {number | null} rounds
 * @property {boolean} two_way
 * @property {string} gaps
 * @property {boolean} early_redeal
 * @property {string | null} suits
 * @property {boolean} aces
 * @property {number} ranks
 *
 * @typedef {object} View
 * @property {string} game
 * @property {number} revision
 * @property {string} origin
 * @property {string} seed
 * @property {string} layout
 * @property {Rules} rules
 * @property {Cells} cells
 * @property {string | null} suits
 * @property {PositionNode[]} nodes
 * @property {number} round
 * @property {number} home
 * @property {number | null} redeals_left
 * @property {boolean} resigned
 * @property {number} moves
 * @property {number} cursor
 * @property {number} round_start
 * @property {boolean} can_redo
 * @property {string[]} finish
 * @property {boolean} only_repetitions
 * @property {number} seconds
 * @property {boolean} started
 * @property {boolean} counted
 * @property {{won: boolean} | null} result
 *
 * @typedef {{do: string} & Record<string, unknown>} Request
 * @typedef {{error?: Message, view?: View, notices?: Message[]} & Record<string, any>} Reply
 *
 * @typedef {object} Step
 * @property {number} round
 * @property {number[]} runs
 * @property {Cells} [cells]
 * @property {string} [action]
 * @property {string} [card]
 * @property {number} [to]
 */
export {};
