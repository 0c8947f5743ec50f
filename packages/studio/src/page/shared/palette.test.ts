import { differenceCiede2000, filterDeficiencyDeuter, filterDeficiencyProt, filterDeficiencyTrit } from "culori";
import { describe, expect, test } from "vitest";
import { BUCKET_PAINTS, FOLD_PAINT, MARK_PAINTS, SIDE_PAINTS, TYPE_PAINTS } from "./palette.ts";

const EYES = {
  typical: (color) => color,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

/** CIEDE2000. About 2 is the least that can be seen at all. */
const CLEARLY_DIFFERENT = 12;

describe.each(["light", "dark"])("%s theme", (theme) => {
  test.each(Object.keys(EYES))("no two paints of a chart look alike under %s", (eye) => {
    const seen = (paint) => EYES[eye](paint[theme]);
    const alike = [
      { ...TYPE_PAINTS, FOLD_PAINT },
      { ...BUCKET_PAINTS, ...SIDE_PAINTS },
    ].flatMap((chart) =>
      Object.values(chart).flatMap((one, index, all) =>
        all
          .slice(index + 1)
          .filter((other) => other.texture === one.texture)
          .filter((other) => differenceCiede2000()(seen(one), seen(other)) < CLEARLY_DIFFERENT)
          .map((other) => `${one.name} and ${other.name}`),
      ),
    );
    expect(alike).toEqual([]);
  });
});

test("each kind of mark has a shape of its own", () => {
  const shapes = Object.values(MARK_PAINTS).map((mark) => mark.shape);
  expect(new Set(shapes).size).toBe(shapes.length);
});
