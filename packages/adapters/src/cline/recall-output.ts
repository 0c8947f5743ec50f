import type { ToolAnswer } from "@contextclaw/core";

/** Cline cuts the middle out of any one text of more than 8,000 characters. Pieces end at a line break where they can. */
const PIECES = /.{1,3900}$|.{1,3900}\n|.{1,3900}/gsu;

/** The recall tool's answer as Cline's content blocks. */
export const recallOutput = ({ content }: ToolAnswer): object[] =>
  content.flatMap((block): object[] =>
    block.type === "text"
      ? (block.text.match(PIECES) ?? []).map((text) => ({ type: "text", text }))
      : [{ type: "image", data: block.data, mediaType: block.mimeType }],
  );
