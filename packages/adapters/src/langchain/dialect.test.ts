import { applyPatches } from "@contextclaw/wire";
import { PNG } from "@contextclaw/wire/testing/workbench";
import { expect, it } from "vitest";
import { contentParts } from "./dialect.ts";

const url = `data:image/png;base64,${PNG}`;

it.each([
  { type: "image", data: PNG, mimeType: "image/png" },
  { type: "image", data: Buffer.from(PNG, "base64"), mimeType: "image/png" },
  { type: "image", source_type: "base64", data: PNG, mime_type: "image/png" },
  { type: "image", source: { type: "base64", data: PNG, media_type: "image/png" } },
  { type: "image", url },
  { type: "image_url", image_url: url },
  { type: "image_url", image_url: { url } },
])("reads spelling %# of an image, and keeps its cache mark on the text that replaces it", (image) => {
  const cache_control = { type: "ephemeral" };
  const content = [{ ...image, cache_control }];
  const [part] = contentParts(content);
  expect(part.block).toEqual({ type: "image", data: PNG, mimeType: "image/png" });
  const stub = { type: "text", text: "stub" };
  expect(applyPatches({ content }, part.write(stub))).toEqual({ content: [{ ...stub, cache_control }] });
});

it("leaves alone a linked image, whose bytes it cannot save", () => {
  const [part] = contentParts([{ type: "image", url: "https://example.com/a.png", mimeType: "image/png" }]);
  expect(part.block).toEqual({ type: "native:image" });
});
