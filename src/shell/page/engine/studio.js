// The Studio, when this page is in its frame. It has the engine, and the source that the page can lead to.

/**
 * @typedef {object} Host
 * @property {(request: object) => Promise<import("./failures.js").Reply>} ask
 * @property {() => "unavailable" | "other-tab" | null} storageFault
 * @property {(file: string) => string} nameOf What the Studio calls a file that the engine names.
 * @property {(file: string, line: number) => void} showLine
 * @property {(level: number | null, shown: [id: string, shares: [number, number]][]) => void} movePlace
 *   The moved place comes first.
 * @property {() => Promise<void>} [afterAnEdit] The page sets this, to show an edit at once.
 */

const frame = /** @type {{host?: Host} | null} */ (document.body.hasAttribute("data-studio") ? frameElement : null);

export const studio = frame?.host ?? null;
