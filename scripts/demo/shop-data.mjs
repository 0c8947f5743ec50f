/** The demo project's data: invented, and the same on every run. */
const ARTICLES = ["Mug", "Teapot", "Bowl", "Plate", "Vase", "Jug", "Tray", "Planter"];
const GLAZES = ["ash", "celadon", "cobalt", "rust", "white"];
const TRADES = ["Cafe", "Hotel", "Bakery", "Gallery", "Florist"];
const PLACES = ["Harbour", "Old Mill", "North Gate", "Market", "Riverside", "Station", "Hilltop"];
const COUNTRIES = ["AT", "DE", "DK", "FR", "IE", "NL"];
const ORDERS = 110;

export function shopData() {
  let state = 2026;
  /** @param {number} limit */
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  /** @template T @param {T[]} choices */
  const oneOf = (choices) => choices[below(choices.length)];

  const names = ARTICLES.flatMap((article) => GLAZES.map((glaze) => `${article}, ${glaze}`));
  const catalogue = Object.fromEntries(
    names.map((name, index) => [`P${101 + index}`, { name, price: 690 + below(60) * 85, grams: 200 + below(30) * 50 }]),
  );
  const rows = Array.from({ length: ORDERS }, (_, index) => {
    const trade = `${oneOf(PLACES)} ${oneOf(TRADES)}`;
    const customer = below(8) === 0 ? `"${trade}, Ltd"` : trade;
    const order = `${7001 + index},2026-03-${String(1 + Math.floor(index / 4)).padStart(2, "0")},${customer},${oneOf(COUNTRIES)}`;
    return Array.from({ length: 1 + below(3) }, () => `${order},${oneOf(Object.keys(catalogue))},${1 + below(6)}\n`);
  });
  return {
    "data/catalogue.json": `${JSON.stringify(catalogue, null, 2)}\n`,
    "data/orders.csv": `order,date,customer,country,sku,quantity\n${rows.flat().join("")}`,
  };
}
