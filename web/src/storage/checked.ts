import * as v from "valibot";

export const NAME = v.pipe(v.string(), v.regex(/^[a-z\d][\w.-]{0,63}$/i));
export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Returns the sound entries of something stored or brought in, so that one damaged entry costs no other. */
export function soundEntries<Schema extends v.GenericSchema>(
  schema: Schema,
  held: unknown,
): [string, v.InferOutput<Schema>][] {
  return Object.entries(held && typeof held === "object" && !Array.isArray(held) ? held : {}).flatMap(
    ([key, value]) => {
      const { success, output } = v.safeParse(schema, value);
      return success && v.is(NAME, key) ? [[key, output]] : [];
    },
  );
}
