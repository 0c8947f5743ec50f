import type { Report } from "../../contract.ts";
import type { Source } from "./source.ts";

export function reportSource({ createdAt, list, views, texts }: Report): Source {
  return {
    frozenAt: createdAt,
    list: async () => ({ version: "", value: list }),
    session: (key) => async () => {
      const value = Object.hasOwn(views, key) ? views[key] : undefined;
      if (!value) throw new Error("This report holds no such session. Pick one from the list.");
      return { version: "", value };
    },
    text: async (key, item) => texts?.[key]?.[item],
  };
}
