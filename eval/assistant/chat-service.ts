/** A stand-in for Telegram's Bot API, with one private chat and one group, and for the web. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Talk } from "./diary.ts";

export const OWNER_ID = 500;
export const GROUP_ID = -1_000_000_000_777;
export const MEMBER_IDS = [501, 502, OWNER_ID];

/** A grey square. It is billed as a photo of the usual size. */
const PHOTO = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAAAAACPAi4CAAAAKklEQVR42u3MQREAAAwCIPsnM5Yh9ttBANKjCAQCgUAgEAgEAoFAIPgeDAQKgLWRjkNPAAAAAElFTkSuQmCC",
  "base64",
);
const person = (id: number) => ({ id, is_bot: false, first_name: id === OWNER_ID ? "Owner" : `Member ${id}` });
const ME = { id: 7, is_bot: true, first_name: "Assistant", username: "assistant_bot" };
const chatOf = (id: number) =>
  id === GROUP_ID ? { id, type: "supergroup", title: "Family" } : { id, type: "private" };

export async function startChatService(now: () => number, pageAt: (path: string) => string | undefined) {
  const inbox: { update_id: number; message: object }[] = [];
  const state = { delivered: 0, polls: 0, lastId: 0 };
  const stamp = (chatId: number) => ({
    message_id: ++state.lastId,
    date: Math.floor(now() / 1000),
    chat: chatOf(chatId),
  });

  async function botMethod(method: string, given: { offset?: number; chat_id?: string; file_id?: string }) {
    if (method === "getMe") return ME;
    if (method === "getWebhookInfo") return { url: "" };
    if (method === "getChat") return chatOf(Number(given.chat_id));
    if (method === "getFile") return { file_id: given.file_id, file_path: `photos/${given.file_id}.png` };
    if (/^send\w*Message$/.test(method)) {
      state.delivered++;
      return { ...stamp(Number(given.chat_id)), from: ME };
    }
    if (method !== "getUpdates") return true;
    state.polls++;
    const unread = () => inbox.filter(({ update_id }) => update_id >= (given.offset ?? 0));
    for (let waits = 0; waits < 40 && unread().length === 0; waits++) await sleep(25);
    return unread();
  }

  const server = createServer(async (request, response) => {
    const path = request.url ?? "";
    const page = pageAt(path);
    if (page) return void response.setHeader("content-type", "text/html").end(page);
    // What follows the picture's end makes each photo a file of its own.
    if (path.startsWith("/file/"))
      return void response.setHeader("content-type", "image/png").end(Buffer.concat([PHOTO, Buffer.from(path)]));
    const body = await readText(request);
    const result = await botMethod(path.replace(/.*\//, ""), body.startsWith("{") ? JSON.parse(body) : {});
    response.setHeader("content-type", "application/json").end(JSON.stringify({ ok: true, result }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    state,
    send({ text, member, hasPhoto }: Pick<Talk, "text" | "member" | "hasPhoto">): void {
      const about = stamp(member === undefined ? OWNER_ID : GROUP_ID);
      const id = `photo${about.message_id}`;
      const photo = [{ file_id: id, file_unique_id: id, width: 1280, height: 800 }];
      const from = person(MEMBER_IDS[member ?? -1] ?? OWNER_ID);
      inbox.push({
        update_id: about.message_id,
        message: { ...about, from, ...(hasPhoto ? { caption: text, photo } : { text }) },
      });
    },
    close(): void {
      server.close().closeAllConnections();
    },
  };
}
