import { toJsonSchema } from "@valibot/to-json-schema";
import { pluginSettingsSchema } from "./plugin-settings.ts";

/** The manifest's `configSchema`, by which the host checks openclaw.json without loading the plugin. */
export function configSchema(): object {
  const { $schema: _dialect, ...schema } = toJsonSchema(pluginSettingsSchema, {
    // With this, the host's error for an unknown key lists the keys that are allowed.
    overrideSchema: ({ jsonSchema }) =>
      jsonSchema.properties && { ...jsonSchema, propertyNames: { enum: Object.keys(jsonSchema.properties) } },
  });
  return schema;
}
