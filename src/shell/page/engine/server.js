// Talks to `fronde serve`. Nothing else calls `fetch`.

import { Refusal, Silence } from "./failures.js";

/**
 * @param {string} route
 * @param {Record<string, string | number>} query
 * @param {object | null} details Only a command has them.
 * @returns {Promise<unknown>}
 */
export async function askTheServer(route, query, details) {
  const address = new URL(`/api/${route}`, location.href);
  for (const [name, value] of Object.entries(query)) address.searchParams.set(name, String(value));
  /** @type {RequestInit} */
  const options = details
    ? { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(details) }
    : { cache: "no-store" };

  const response = await fetch(address, options).catch(() => null);
  if (!response) throw new Silence();
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Refusal(answer ?? { error: `${response.status} ${response.statusText}` });
}
