import type { Catalog } from "./catalog.ts";
import type { Answer } from "./read-only.ts";

function answerWith(data: object | undefined, knownVersion?: string | null): Answer {
  if (!data) return { status: 404, body: "That session is not there any more. Pick one from the list." };
  if ("version" in data && data.version === knownVersion) return { status: 204 };
  return { status: 200, body: JSON.stringify(data), type: "application/json" };
}

/** The page's three questions. Nothing in a request is ever used as a path. */
export async function answerData(catalog: Catalog, route: string, query: URLSearchParams): Promise<Answer> {
  const key = query.get("key") ?? "";
  if (route === "/sessions") return answerWith(await catalog.list(), query.get("version"));
  if (route === "/session") return answerWith(await catalog.view(key), query.get("version"));
  if (route === "/text") return answerWith(await catalog.text(key, Number(query.get("item"))));
  return { status: 404, body: "There is no such page." };
}
