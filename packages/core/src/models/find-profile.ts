import { calcPrice, findProvider, type PriceCalculationResult, type TieredPrices } from "@pydantic/genai-prices";
import { LRUCache } from "lru-cache";
import { HOUR, PRICES, withPrices, withWritePrice } from "./cache.ts";
import {
  AUTOMATIC_CACHE,
  DEFAULT_TARIFF,
  FAMILIES,
  type Family,
  FREE_VARIANT,
  type Listing,
  MISSING_STEPS,
  NAME_WRAPPING,
  NEWER_MODELS,
  OLLAMA_TAG,
  OWN_MACHINE,
  ROUTES,
  type Rules,
  SAME_PRICE,
} from "./known-models.ts";
import type { ModelOverride, ModelOverrides, ModelProfile, Prices, Tariff } from "./profile.ts";

export interface ModelQuery {
  model?: string;
  /** Who served it. A reseller may have prices of its own. */
  provider?: string;
  /** Epoch ms: prices change, so a past call gets those of its day. By default today's. */
  at?: number;
  /** The prices that the host knows. They win over the list's, and the user's win over them. */
  hostPrices?: Partial<Prices>;
}

const DAY = 24 * HOUR;
const UNKNOWN: ModelProfile = { tariff: DEFAULT_TARIFF, staleThinking: "kept", priced: false };

const profiles = new LRUCache<string, ModelProfile>({ max: 5000 });

/** The user's settings over the host's prices, over our own rows and the price list, over a guess from the family. */
export function findProfile(query: ModelQuery, overrides: ModelOverrides = {}): ModelProfile {
  const { provider, at = Date.now(), hostPrices } = query;
  const own = overridesFor(query, overrides);
  const model = (own.findLast(({ like }) => like)?.like ?? query.model)?.toLowerCase() ?? "";
  const day = Math.floor(at / DAY);
  const key = `${day} ${provider} ${model}`;
  let listed = profiles.get(key);
  if (!listed) {
    listed = variantProfile(model, provider, new Date((day + 0.5) * DAY));
    profiles.set(key, listed);
  }
  const profile = own.reduce(
    override,
    hostPrices ? { ...listed, tariff: atHostPrices(listed.tariff, hostPrices) } : listed,
  );
  return profile.tariff.cacheWrite > 0 ? profile : { ...profile, tariff: withWritePrice(profile.tariff) };
}

/** A host may know only some prices. The first of them says how dear the model is. */
function atHostPrices(tariff: Tariff, given: Partial<Prices>): Tariff {
  const known = PRICES.find((price) => given[price] && tariff[price] > 0);
  const input = known && (tariff.input * (given[known] ?? 0)) / tariff[known];
  return withPrices(tariff, { ...given, input: given.input ?? input });
}

function overridesFor({ model, provider }: ModelQuery, overrides: ModelOverrides): ModelOverride[] {
  if (model === undefined) return [];
  return Object.entries(overrides).flatMap(([name, entry]) => {
    const pattern = new RegExp(`^${name.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*")}$`, "i");
    return [model, `${provider}/${model}`, plainName(model)].some((each) => pattern.test(each)) ? entry : [];
  });
}

function override(profile: ModelProfile, entry: ModelOverride): ModelProfile {
  const given = Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined)) as ModelOverride;
  const { like: _like, staleThinking = profile.staleThinking, contextWindow = profile.contextWindow, ...rest } = given;
  const hasPrices = rest.input !== undefined && rest.output !== undefined;
  return {
    ...profile,
    tariff: { ...withPrices(profile.tariff, rest), ...rest },
    staleThinking,
    contextWindow,
    priced: profile.priced || hasPrices,
    ...(hasPrices && profile.free && { free: false }),
    guessedFrom: hasPrices ? undefined : profile.guessedFrom,
  };
}

const plainName = (model: string): string => model.toLowerCase().replace(NAME_WRAPPING, "");

/** Of several names in one, as in `claude-gateway/gpt-5`, the last with a version is the model's. */
function familyOf(model: string): { family: Family; name: string } | undefined {
  const found = model
    .split(/[/:]/)
    .flatMap((part) =>
      FAMILIES.flatMap((family) => family.name.exec(part)?.map((name) => ({ family, name: plainName(name) })) ?? []),
    );
  return found.findLast(({ name }) => versionOf(name)) ?? found.find(({ name }) => plainName(model).includes(name));
}

/** A name can say that a model is served for free, in fast mode, or on the user's machine. */
function variantProfile(model: string, provider: string | undefined, day: Date): ModelProfile {
  if (FREE_VARIANT.test(model))
    return { ...listedProfile(model.replace(FREE_VARIANT, ""), provider, day), priced: false, free: true };
  const standard = model.replace(/-fast(?=$|-\d{8})/, "");
  const { extras, tariff, ...usual } = standard === model ? UNKNOWN : listedProfile(standard, provider, day);
  const { fast, ...factors } = extras?.factors ?? {};
  if (fast)
    return { ...usual, tariff: withPrices(tariff, { input: tariff.input * fast }), extras: { ...extras, factors } };
  const profile = listedProfile(model, provider, day);
  return OWN_MACHINE.test(`${provider}/${model}`) || OLLAMA_TAG.test(model) ? { ...profile, priced: false } : profile;
}

function listedProfile(model: string, provider: string | undefined, day: Date): ModelProfile {
  const { family, name = "" } = familyOf(model) ?? {};
  const own = makersListing(model, day);
  const guessedFrom = own ? undefined : family && newestSibling(name, family);
  const makers = guessedFrom ? makersListing(guessedFrom, day) : own;
  const resellers = provider
    ? listingFor(model, calcPrice({}, model, { providerId: provider, timestamp: day }))
    : undefined;
  const listing = resellers ?? makers;
  if (!listing) return UNKNOWN;

  const { caches = true, contextWindow, ...prices } = listing;
  const { staleThinking, markers, signsCalls, lateInstructions, extras, longCache, ...cache } = rulesOf(
    family,
    versionOf(name) ?? versionOf(guessedFrom),
  );
  let tariff: Tariff = { ...prices, ...cache };
  const step = MISSING_STEPS.find((row) => row.name.test(makersSpelling(name)));
  if (step) tariff.longContext ??= step.longContext;
  // Resellers' entries often leave the cache prices out.
  if (!caches && makers && makers.caches !== false) {
    const { cacheRead, cacheWrite } = withPrices({ ...makers, ttlMs: 0 }, { input: prices.input });
    tariff = { ...tariff, cacheRead, cacheWrite };
  } else if (!caches) tariff.ttlMs = 0;
  if (longCache && tariff.ttlMs > 0)
    tariff.longCache = { ttlMs: longCache.ttlMs, cacheWrite: prices.input * longCache.writeFactor };
  for (const { name: route, surcharge, countsEveryBlock } of ROUTES) {
    if (!route.test(`${provider}/${model}`)) continue;
    if (surcharge && !resellers) tariff = withPrices(tariff, { input: tariff.input * surcharge });
    if (countsEveryBlock && tariff.lookback?.counts === "runs")
      tariff.lookback = { ...tariff.lookback, counts: "blocks" };
  }
  const priced = Boolean(own ?? resellers);
  return {
    tariff,
    staleThinking,
    markers,
    signsCalls,
    lateInstructions,
    extras,
    contextWindow,
    priced,
    guessedFrom: priced ? undefined : guessedFrom,
  };
}

/** Resellers write `claude-opus-5.6` or `claude-5.6-opus` where Anthropic, since version 4, writes `claude-opus-5-6`. */
const makersSpelling = (name: string): string =>
  name.startsWith("claude-")
    ? name.replace(".", "-").replace(/^claude-([4-9](?:-\d)?)-([a-z]+)/, "claude-$2-$1")
    : name;

/**
 * The list matches some names by their start, and would take an unlisted `flash-lite` for the `flash`, or `4-10` for
 * `4-1`. So a match holds only if the entry has the name's last word.
 */
function listingFor(model: string, found: PriceCalculationResult): Listing | undefined {
  if (!found) return undefined;
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const last = wordsOf((familyOf(model)?.name ?? plainName(model)).replace(SAME_PRICE, "")).at(-1);
  const known = wordsOf(JSON.stringify([found.model.id, found.model.match]));
  return last === undefined || known.includes(last) ? listingOf(found) : undefined;
}

function makersListing(model: string, timestamp: Date): Listing | undefined {
  const name = plainName(model);
  const newer = Object.entries(NEWER_MODELS).find(([id]) => id === makersSpelling(name.replace(SAME_PRICE, "")));
  if (newer) return newer[1];
  for (const each of new Set([model, model.slice(model.lastIndexOf("/") + 1), name, makersSpelling(name)])) {
    const listing = listingFor(model, calcPrice({}, each, { timestamp }));
    if (listing) return listing;
  }
  return undefined;
}

const basePrice = (price: number | TieredPrices | undefined) => (typeof price === "object" ? price.base : price);
const stepOf = (price: number | TieredPrices | undefined) =>
  typeof price === "object" && price.tiers[0]
    ? { tokens: price.tiers[0].start, multiplier: price.tiers[0].price / price.base }
    : undefined;

function listingOf(found: PriceCalculationResult): Listing | undefined {
  const prices = found?.model_price ?? {};
  const input = basePrice(prices.input_mtok);
  if (input === undefined) return undefined;
  const step = stepOf(prices.input_mtok);
  return {
    input,
    cacheRead: basePrice(prices.cache_read_mtok) ?? input,
    cacheWrite: basePrice(prices.cache_write_mtok) ?? input,
    output: basePrice(prices.output_mtok) ?? input,
    ...(step && { longContext: { ...step, outputMultiplier: stepOf(prices.output_mtok)?.multiplier ?? 1 } }),
    caches: prices.cache_read_mtok !== undefined,
    contextWindow: found?.model.context_window,
  };
}

/** "5.6" for `claude-opus-5-6`, `gpt-5.6-sol` and Azure's `gpt-56` alike. A longer number, or `1m`, is a date or a size. */
function versionOf(name = ""): string | undefined {
  const [, ...numbers] = /-(?:([3-9])(\d)|(\d{1,2})(?:[.-](\d{1,2})(?![\da-z]))?)(?![\dk])/.exec(name) ?? [];
  return numbers.filter(Boolean).join(".") || undefined;
}

const compareVersions = (a = "0", b = "0"): number => {
  const [[aMajor = 0, aMinor = 0], [bMajor = 0, bMinor = 0]] = [a.split(".").map(Number), b.split(".").map(Number)];
  return aMajor - bMajor || aMinor - bMinor;
};

function rulesOf(family: Family | undefined, version: string | undefined): Rules {
  const rows = family?.rules.filter(({ from }) => compareVersions(from, version) <= 0) ?? [];
  return Object.assign({}, AUTOMATIC_CACHE, ...rows.map(({ from: _from, ...rules }) => rules));
}

/** The newest listed model of the same line, or else of the family. A model older than that takes one of its own age. */
function newestSibling(name: string, { maker, name: isMember, line }: Family): string | undefined {
  const listed = findProvider({ providerId: maker })?.models.map(({ id }) => id) ?? [];
  const members = [...listed, ...Object.keys(NEWER_MODELS)]
    .filter((id) => isMember.test(id))
    .sort((a, b) => compareVersions(versionOf(b), versionOf(a)) || a.length - b.length);
  const sameLine = members.filter((id) => line.exec(id)?.[0] === line.exec(name)?.[0] && line.test(id));
  const siblings = sameLine.length > 0 ? sameLine : members;
  const version = versionOf(name);
  return siblings.find((id) => !version || compareVersions(versionOf(id), version) <= 0) ?? siblings.at(-1);
}
